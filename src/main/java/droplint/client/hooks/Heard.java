package droplint.client.hooks;

import droplint.client.ClientData;
import droplint.client.Launch;
import droplint.client.hooks.DiscardedOutput.Reason;
import droplint.syntax.Json;
import droplint.syntax.Node;
import java.nio.file.Path;
import org.jspecify.annotations.Nullable;

/**
 * What the model gets of a hook's known output, before any cut.
 *
 * @param loss set if text that was meant for the model is thrown away
 */
record Heard(String text, @Nullable DiscardedOutput loss) {
  private static final Heard NOTHING = new Heard("", null);

  static Heard of(Launch launch, Hook hook) {
    ClientData data = launch.data();
    Printout printout = hook.program.printout;
    String text = printout.text();
    if (!hasWords(text)) {
      return NOTHING;
    }
    boolean isContext = hook.isOn(data, "contextEvents");
    if (text.startsWith("{") && text.endsWith("}") && (isContext || printout.onlyPrints())) {
      Heard heard = ofControlMessage(data, hook, Json.parse(text));
      return printout.isExact() ? heard : new Heard(heard.text(), null);
    }
    if (!isContext || hook.entry.isAsync()) {
      boolean isLost = printout.onlyPrints() && (isContext || hook.isOn(data, "silentEvents"));
      return isLost ? lost(hook, isContext ? Reason.ASYNC : Reason.SILENT_EVENT, null) : NOTHING;
    }
    Path missing = printout.missingAtEnd();
    if (missing != null) {
      boolean mayExistElsewhere =
          launch.workspace().isEnvironmentForeign()
              && (!launch.repository().contains(missing) || launch.repository().isIgnored(missing));
      return mayExistElsewhere ? new Heard(text, null) : lost(hook, Reason.FAILING_CAT, missing);
    }
    return new Heard(text, null);
  }

  private static Heard ofControlMessage(ClientData data, Hook hook, @Nullable Node message) {
    boolean isContext = hook.isOn(data, "contextEvents");
    if (message == null) {
      // JSON lines arrive as text; a malformed object does not.
      String text = hook.program.printout.text();
      int lineEnd = text.indexOf('\n');
      boolean isLines = lineEnd > 0 && Json.parse(text.substring(0, lineEnd)) != null;
      if (!isContext) {
        return NOTHING;
      }
      return isLines ? new Heard(text, null) : lost(hook, Reason.JSON_OBJECT, null);
    }
    String context = message.textAt("hookSpecificOutput", "additionalContext");
    if (context != null) {
      return hook.event().equals(message.textAt("hookSpecificOutput", "hookEventName"))
          ? new Heard(context, null)
          : lost(hook, Reason.WRONG_EVENT_NAME, null);
    }
    if (!isContext) {
      return NOTHING;
    }
    if (message.get("additionalContext") != null) {
      return lost(hook, Reason.TOP_LEVEL_CONTEXT, null);
    }
    for (Node.Entry entry : message.entries()) {
      if (data.names("hooks.controlKeys").contains(entry.key())) {
        return NOTHING;
      }
    }
    return message.entries().isEmpty() ? NOTHING : lost(hook, Reason.JSON_OBJECT, null);
  }

  /** A bell or an escape sequence is for the terminal. */
  private static boolean hasWords(String text) {
    for (int at = 0; at < text.length() && text.charAt(at) != '\\'; at++) {
      if (Character.isLetter(text.charAt(at))) {
        return true;
      }
    }
    return false;
  }

  private static Heard lost(Hook hook, Reason reason, @Nullable Path missing) {
    return new Heard("", new DiscardedOutput(hook.entry.span(), hook.event(), reason, missing));
  }
}
