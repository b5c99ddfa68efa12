package droplint.rules;

import droplint.client.Cause;

/** Puts one type of cause into words. Its page is {@code rules/<area>/<id>.md}. */
public abstract class Rule<C extends Cause> {
  private final String id;
  private final Class<C> causeType;

  protected Rule(String id, Class<C> causeType) {
    this.id = id;
    this.causeType = causeType;
  }

  protected abstract Diagnostic describe(C cause, Wording words);

  public final String id() {
    return id;
  }

  public final boolean handles(Cause cause) {
    return causeType.isInstance(cause);
  }

  public final Diagnostic diagnose(Cause cause, Wording words) {
    return describe(causeType.cast(cause), words);
  }
}
