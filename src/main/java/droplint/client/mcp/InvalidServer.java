package droplint.client.mcp;

import droplint.client.Cause;
import droplint.syntax.Span;
import java.util.List;

/**
 * An entry that the client skips.
 *
 * @param faults at least one
 */
public record InvalidServer(String server, List<Fault> faults) implements Cause {
  /** What is wrong with an entry. */
  public enum Reason {
    RESERVED_NAME,
    URL_WITHOUT_TYPE,
    UNKNOWN_TYPE,
    /** A type that the data lacks, on a release that is newer than the data. */
    UNMEASURED_TYPE,
    FIELD_MISSING,
    WRONG_VALUE,
    /** A number or boolean where only a string will do. */
    UNQUOTED
  }

  /**
   * One fault.
   *
   * @param field the path to the value, such as {@code env.PORT}; empty for the entry itself
   * @param found the kind of value that is there, or the type as written
   * @param wanted what the client accepts there
   */
  public record Fault(Reason reason, Span span, String field, String found, String wanted) {}

  @Override
  public Span span() {
    return faults.get(0).span();
  }
}
