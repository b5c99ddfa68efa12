package droplint.client.settings;

import droplint.client.Cause;
import droplint.client.Scope;
import droplint.client.SettingsContents;
import droplint.syntax.JsonFault;
import droplint.syntax.Span;

/** A settings file that is not one strict JSON object, as the client reads it. */
public record SettingsUnparsable(
    @Override Span span, Reason reason, Scope scope, SettingsContents contents) implements Cause {

  /** What is wrong with the file. */
  public sealed interface Reason {}

  /** The text is not strict JSON. */
  public record NotJson(JsonFault fault) implements Reason {}

  /** The text is a list or a single value. */
  public record NotAnObject(String kind) implements Reason {}

  /** UTF-16 that is big-endian or has no byte order mark. */
  public record UnreadEncoding() implements Reason {}

  /** The file is past the limit, in bytes. */
  public record TooLarge(int limit) implements Reason {}
}
