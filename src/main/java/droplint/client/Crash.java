package droplint.client;

/** A fault in droplint itself, confined to the part where it happened. */
public record Crash(String part, Throwable failure) {
  /** One line for a bug report. The failure's message is left out: it may quote a secret. */
  public String describe() {
    String place = "";
    for (StackTraceElement frame : failure.getStackTrace()) {
      if (frame.getClassName().startsWith("droplint.")) {
        place = " at " + frame.getFileName() + ":" + frame.getLineNumber();
        break;
      }
    }
    return "internal error in "
        + part
        + " ("
        + failure.getClass().getSimpleName()
        + place
        + "); results are incomplete, please report this";
  }
}
