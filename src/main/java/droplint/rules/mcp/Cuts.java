package droplint.rules.mcp;

import droplint.client.Origin;
import droplint.client.mcp.CapRaise;
import droplint.client.mcp.LongText;
import droplint.client.mcp.Overflow;
import droplint.client.mcp.TextCaps;
import droplint.rules.Diagnostic;
import droplint.rules.Edit;
import droplint.rules.Fix;
import droplint.rules.ObjectEdits;
import droplint.rules.Wording;
import droplint.syntax.JsonWriter;
import droplint.syntax.Node;
import java.util.Map;
import org.jspecify.annotations.Nullable;

/** The wording and the fix that the three length rules share. */
final class Cuts {
  private Cuts() {}

  /** The finding for a text that is cut now, or the note for one that older releases cut. */
  static Diagnostic describe(String subject, LongText cause, String because, Wording words) {
    Overflow overflow = cause.overflow();
    if (!overflow.inForce()) {
      String older = "releases before " + cause.caps().raisedIn();
      String cap = Wording.number(overflow.cap());
      return Diagnostic.note(
              size(subject, overflow)
                  + ", which this release sends whole, but "
                  + older
                  + " by default cut at "
                  + cap
                  + loss(overflow))
          .withLabel("older releases cut here")
          .withHelp("keep it to " + cap + " characters if others use this server")
          .inGroup(older + " cut these texts at " + cap + " characters");
    }
    String message =
        size(subject, overflow)
            + ", and Claude Code cuts at "
            + Wording.number(overflow.cap())
            + (because.isEmpty() ? chosenCap(cause.caps(), words) : because)
            + loss(overflow);
    return withRemedy(Diagnostic.error(message).withLabel("cut from here"), cause);
  }

  static String size(String subject, Overflow overflow) {
    return subject + " " + Wording.number(overflow.length()) + " characters";
  }

  static String loss(Overflow overflow) {
    return ": the last "
        + Wording.count(overflow.lost().length(), "character")
        + (overflow.lost().length() == 1 ? " is" : " are")
        + " lost"
        + (overflow.lost().isBlank() ? "" : ", from " + Wording.quote(overflow.lost()));
  }

  static Diagnostic withRemedy(Diagnostic diagnostic, LongText cause) {
    String variable = cause.caps().variable();
    CapRaise raise = cause.raise();
    return diagnostic
        .withHelp(
            "shorten it to "
                + Wording.number(cause.overflow().cap())
                + " characters, with what matters first"
                + (variable == null ? "" : ", or raise `" + variable + "` in the settings' `env`"))
        .withFix(raise == null ? null : fixOf(raise));
  }

  private static String chosenCap(TextCaps caps, Wording words) {
    Origin setBy = caps.setBy();
    return setBy == null ? "" : " as `" + caps.variable() + "` in " + words.origin(setBy) + " asks";
  }

  private static @Nullable Fix fixOf(CapRaise raise) {
    String title = "set `" + raise.variable() + "` to " + raise.value();
    String value = Integer.toString(raise.value());
    Map<String, @Nullable Object> block = JsonWriter.object(raise.variable(), value);
    Node.Mapping settings = raise.settings();
    if (settings == null) {
      String text = JsonWriter.pretty(JsonWriter.object("env", block));
      return Fix.safe(title, new Edit.Create(raise.file(), text));
    }
    Node env = settings.get("env");
    if (env == null) {
      String member = JsonWriter.compact(raise.variable()) + ": " + JsonWriter.compact(value);
      return Fix.safe(title, ObjectEdits.addMember(settings, "env", "{" + member + "}"));
    }
    Node current = env.get(raise.variable());
    if (current != null) {
      return Fix.safe(title, new Edit.Replace(current.span(), JsonWriter.compact(value)));
    }
    return env instanceof Node.Mapping variables
        ? Fix.safe(
            title, ObjectEdits.addMember(variables, raise.variable(), JsonWriter.compact(value)))
        : null;
  }
}
