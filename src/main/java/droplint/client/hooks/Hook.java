package droplint.client.hooks;

import droplint.client.Cause;
import droplint.client.ClientData;
import droplint.client.hookschema.HookEntry;
import droplint.syntax.Node;
import java.util.ArrayList;
import java.util.List;
import org.jspecify.annotations.Nullable;

/** A hook that loads, with what its command is seen to do. */
final class Hook {
  final HookEntry entry;
  final Site site;
  final GroupMatcher matcher;
  final Program program;

  /** The later hook with the same command that runs in place of this one, if any. */
  @Nullable Hook replacedBy;

  /** Why it never runs, if it does not. */
  @Nullable Cause deadBecause;

  Hook(HookEntry entry, Site site, GroupMatcher matcher, Program program) {
    this.entry = entry;
    this.site = site;
    this.matcher = matcher;
    this.program = program;
  }

  String event() {
    return entry.event();
  }

  /** Whether its event is in one of the data's lists. */
  boolean isOn(ClientData data, String events) {
    return data.names("hooks." + events).contains(event());
  }

  boolean sharesGroupWith(Hook other) {
    return entry.group().span().start() == other.entry.group().span().start()
        && event().equals(other.event())
        && site.path().equals(other.site.path());
  }

  boolean runs() {
    return replacedBy == null && deadBecause == null;
  }

  /** Whether it runs in every session, by the time of the first request. */
  boolean runsAtStart() {
    return !site.isFrontmatter()
        && (event().equals("UserPromptSubmit")
            || (event().equals("SessionStart") && matcher.matches("startup")));
  }

  /** Whether a failure has the effect of exit code 2. */
  boolean failsClosed(ClientData data) {
    return "block".equals(entry.node().textAt("onFailure"))
        && data.names("hooks.onFailureTypes").contains(entry.type())
        && !entry.isAsync();
  }

  /** What settings hooks must share to run only once; null for any other hook. */
  @Nullable String mergeKey() {
    Node.Text command = entry.command();
    if (command == null || !site.isSettings()) {
      return null;
    }
    List<String> key = new ArrayList<>(List.of(event(), entry.condition(), command.value()));
    for (Node argument : entry.node().itemsAt("args")) {
      key.add(String.valueOf(argument.text()));
    }
    return String.join("\0", key);
  }
}
