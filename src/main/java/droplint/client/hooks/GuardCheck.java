package droplint.client.hooks;

import droplint.client.ClientData;
import droplint.client.Ledger;
import droplint.client.Release;
import droplint.client.hooks.FailsOpen.Reason;
import droplint.client.hooks.FailsOpen.Stake;
import droplint.client.hookschema.HookEntry;
import droplint.syntax.Node;
import droplint.syntax.ShellCommand;
import droplint.syntax.Span;
import droplint.syntax.Spelling;
import java.nio.file.Path;
import java.util.ArrayList;
import java.util.HashMap;
import java.util.LinkedHashMap;
import java.util.List;
import java.util.Map;
import java.util.Objects;
import org.jspecify.annotations.Nullable;

/** Whether hooks can refuse, and what happens when they break. */
final class GuardCheck {
  private static final String ON_FAILURE = "onFailure";

  private final ClientData data;
  private final Ledger ledger;
  private final Map<Path, List<Hook>> afterTool = new LinkedHashMap<>();

  /** For each hook that runs in place of one that fails closed, that one. */
  private final Map<Hook, Hook> overruled = new HashMap<>();

  private GuardCheck(ClientData data, Ledger ledger) {
    this.data = data;
    this.ledger = ledger;
  }

  static void run(ClientData data, List<Hook> hooks, Ledger ledger) {
    var check = new GuardCheck(data, ledger);
    for (Hook hook : hooks) {
      if (isGate(hook, data)) {
        check.checkRefusal(hook);
      }
      check.checkFailure(hook);
    }
    for (List<Hook> ofFile : check.afterTool.values()) {
      check.report(ofFile, Stake.AFTER_TOOL, Reason.ABSENT, null);
    }
  }

  /** Whether a refusal on the hook's event was seen to stop the action. */
  static boolean isGate(Hook hook, ClientData data) {
    return hook.isOn(data, "guardEvents") || hook.isOn(data, "gateEvents");
  }

  private void checkFailure(Hook hook) {
    HookEntry entry = hook.entry;
    Hook twin = hook.replacedBy;
    if (twin != null && hook.failsClosed(data)) {
      overruled.put(twin, hook);
    }
    String written = entry.node().textAt(ON_FAILURE);
    if (entry.isAsync()
        || "continue".equals(written)
        || hook.failsClosed(data)
        || (twin != null && twin.failsClosed(data))) {
      return;
    }
    if (isGate(hook, data)) {
      Span misplaced = misplacedBlock(hook);
      Hook loser = overruled.get(hook);
      if (written != null) {
        report(List.of(hook), Stake.GUARD, Reason.IGNORED, null);
      } else if (misplaced != null) {
        report(List.of(hook), Stake.GUARD, Reason.MISPLACED, misplaced);
      } else if (loser != null) {
        report(List.of(hook), Stake.GUARD, Reason.OVERRULES_TWIN, loser.entry.span());
      } else {
        boolean guards =
            canEverFailClosed(entry)
                && (hook.isOn(data, "guardEvents") || hook.program.visiblyBlocks());
        report(List.of(hook), guards ? Stake.GUARD : Stake.POSSIBLE_GUARD, Reason.ABSENT, null);
      }
    } else if (written == null && data.names("hooks.onFailureTypes").contains(entry.type())) {
      if (hook.isOn(data, "afterToolEvents")) {
        afterTool.putIfAbsent(hook.site.path(), new ArrayList<>());
        Objects.requireNonNull(afterTool.get(hook.site.path())).add(hook);
      } else if (hook.isOn(data, "otherBlockingEvents") && hook.program.visiblyBlocks()) {
        report(List.of(hook), Stake.POSSIBLE_GUARD, Reason.ABSENT, null);
      }
    }
  }

  private boolean canEverFailClosed(HookEntry entry) {
    return data.names("hooks.onFailureTypes").contains(entry.type())
        || data.introduces("hooks.onFailureTypes", entry.type()) != null;
  }

  private void report(List<Hook> hooks, Stake stake, Reason reason, @Nullable Span other) {
    List<HookEntry> entries = new ArrayList<>();
    boolean wouldLock = false;
    for (Hook hook : hooks) {
      entries.add(hook.entry);
      wouldLock |= endsInConditionalExit(hook);
    }
    Release needs = data.introduces("hooks.onFailureTypes", entries.get(0).type());
    ledger.report(
        new FailsOpen(
            entries,
            hooks.get(0).program.scriptName(data),
            stake,
            reason,
            canEverFailClosed(entries.get(0)),
            needs,
            other,
            wouldLock));
  }

  /** {@code grep -q x && exit 2} exits with 1 whenever there is nothing to refuse. */
  private static boolean endsInConditionalExit(Hook hook) {
    for (Program.Piece piece : hook.program.pieces) {
      List<ShellCommand> commands = piece.code().commands();
      ShellCommand last = commands.isEmpty() ? null : commands.get(commands.size() - 1);
      String end = piece.code().text.stripTrailing();
      boolean isBraced = end.endsWith("}") && end.contains("&& {");
      if (last != null
          && last.name().equals("exit")
          && last.hasArgument("2")
          && (last.isNested() ? isBraced : last.after().equals("&&"))) {
        return true;
      }
    }
    return false;
  }

  private static @Nullable Span misplacedBlock(Hook hook) {
    for (Node object : List.of(hook.entry.node(), hook.entry.group(), hook.site.holder())) {
      for (Node.Entry entry : object.entries()) {
        if ("block".equals(entry.value().text())
            && Spelling.fold(entry.key()).equals("onfailure")) {
          return entry.keySpan();
        }
      }
    }
    return null;
  }

  private void checkRefusal(Hook hook) {
    Program program = hook.program;
    if (hook.entry.isAsync()) {
      if (program.visiblyBlocks()) {
        Span key = Objects.requireNonNull(hook.entry.node().entry("async")).keySpan();
        ledger.report(new CannotBlock(key, hook.event(), CannotBlock.Reason.ASYNC, null));
      }
      return;
    }
    for (Program.Piece piece : program.pieces) {
      Refusals refusals = piece.code().refusals();
      if (refusals.exitsWithTwo() || refusals.states("decision", "block")) {
        return;
      }
    }
    boolean open = !hook.failsClosed(data);
    boolean decides = program.visiblyBlocks();
    boolean wraps = decides && program.mentions("hookSpecificOutput");
    boolean namesEvent = wraps && program.mentions("hookEventName");
    for (Program.Piece piece : program.pieces) {
      Refusals refusals = piece.code().refusals();
      Span found = null;
      CannotBlock.Reason reason = CannotBlock.Reason.EXITS_WITH_ONE;
      if (!decides) {
        found = open ? refusals.exitOneAfter(data.names("hooks.refusalWords")) : null;
      } else if (wraps) {
        reason = CannotBlock.Reason.NO_EVENT_NAME;
        found = open && !namesEvent ? refusals.printed("permissionDecision", "deny") : null;
      } else if (refusals.states("permissionDecision", "deny")) {
        reason = CannotBlock.Reason.TOP_LEVEL_PERMISSION_DECISION;
        found = refusals.printed("permissionDecision", "deny");
      } else if (open) {
        reason = CannotBlock.Reason.DECISION_DENY;
        found = refusals.printed("decision", "deny");
      }
      if (found != null) {
        boolean inScript = piece.code().script != null;
        ledger.report(
            new CannotBlock(
                inScript ? hook.entry.span() : found,
                hook.event(),
                reason,
                inScript ? found : null));
        return;
      }
    }
  }
}
