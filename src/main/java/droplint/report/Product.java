package droplint.report;

import java.util.Objects;

/** What droplint says about itself. */
public final class Product {
  private Product() {}

  /** The version in the jar's manifest; there is none when running from class files. */
  public static String version() {
    return Objects.requireNonNullElse(
        Product.class.getPackage().getImplementationVersion(), "0.0.0");
  }
}
