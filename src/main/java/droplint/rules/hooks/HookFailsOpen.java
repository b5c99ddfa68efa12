package droplint.rules.hooks;

import droplint.client.hooks.FailsOpen;
import droplint.client.hooks.FailsOpen.Stake;
import droplint.client.hookschema.HookEntry;
import droplint.rules.Diagnostic;
import droplint.rules.Edit;
import droplint.rules.Fix;
import droplint.rules.ObjectEdits;
import droplint.rules.Rule;
import droplint.rules.Severity;
import droplint.rules.Wording;
import java.util.ArrayList;
import java.util.List;
import org.jspecify.annotations.Nullable;

/** A hook whose crash or timeout lets the action through. */
final class HookFailsOpen extends Rule<FailsOpen> {
  private static final String BLOCK = "`\"onFailure\": \"block\"`";

  HookFailsOpen() {
    super("hook-fails-open", FailsOpen.class);
  }

  @Override
  protected Diagnostic describe(FailsOpen cause, Wording words) {
    Diagnostic said =
        Diagnostic.of(
                cause.stake() == Stake.GUARD ? Severity.WARNING : Severity.NOTE,
                subject(cause) + " " + flaw(cause, words) + ", so " + result(cause))
            .withLabel(cause.stake() == Stake.AFTER_TOOL ? "fails silently" : "fails open")
            .withHelp(help(cause))
            .withFix(fix(cause));
    if (cause.other() != null) {
      return said.withRelated(
          cause.other(),
          cause.reason() == FailsOpen.Reason.MISPLACED
              ? "this key is ignored"
              : "this copy has it, but does not run");
    }
    return cause.reason() == FailsOpen.Reason.ABSENT && cause.curable()
        ? said.inGroup(headline(cause))
        : said;
  }

  /** Notes share a line whatever their event, since most projects with hooks get some. */
  private static String headline(FailsOpen cause) {
    return cause.stake() == Stake.GUARD
        ? cause.hooks().get(0).event()
            + " hooks without "
            + BLOCK
            + " let the action through when they fail"
        : "hooks without " + BLOCK + " fail unnoticed when they crash or time out";
  }

  private static String subject(FailsOpen cause) {
    HookEntry hook = cause.hooks().get(0);
    if (cause.hooks().size() > 1) {
      return "this hook, like "
          + Wording.count(cause.hooks().size() - 1, "other")
          + " after a tool call,";
    }
    String kind = hook.command() == null ? " " + hook.type() : "";
    return "the "
        + Wording.quote(hook.name())
        + kind
        + " hook"
        + (cause.script().isEmpty() ? "" : " " + Wording.quote(cause.script()));
  }

  private static String flaw(FailsOpen cause, Wording words) {
    return switch (cause.reason()) {
      case ABSENT -> cause.curable() ? "has no " + BLOCK : "cannot fail closed";
      case MISPLACED -> "has its `block` under a key or in a place that Claude Code ignores";
      case IGNORED ->
          "sets `onFailure`, which Claude Code "
              + (cause.curable() ? words.release() + " ignores" : "ignores for this type");
      case OVERRULES_TWIN -> "runs in place of a copy that has " + BLOCK + " and lacks it itself";
    };
  }

  private static String result(FailsOpen cause) {
    String outcome =
        switch (cause.hooks().get(0).event()) {
          case "PreToolUse" -> "the tool call goes ahead";
          case "UserPromptSubmit", "UserPromptExpansion" -> "the prompt goes through";
          case "PermissionRequest" -> "the normal permission flow decides";
          default -> "the action goes ahead";
        };
    return "if it crashes or times out, "
        + (cause.stake() == Stake.AFTER_TOOL
            ? "the model is not told"
            : outcome + " and nobody is told");
  }

  private static String help(FailsOpen cause) {
    if (!cause.curable()) {
      return "only command, http and mcp_tool hooks can fail closed; use one for a check that must"
          + " hold, or write `\"onFailure\": \"continue\"` to accept the risk";
    }
    if (cause.needs() != null) {
      return "upgrade Claude Code to "
          + cause.needs()
          + " or later, which honours "
          + BLOCK
          + " on the hook";
    }
    return (cause.wouldLock()
            ? "first end the command with `exit 0`, since it exits with 1 on harmless input; then add "
            : "add ")
        + BLOCK
        + " beside the hook's `type`, or `\"onFailure\": \"continue\"` to accept the risk";
  }

  private static @Nullable Fix fix(FailsOpen cause) {
    if (!cause.curable() || cause.needs() != null || cause.wouldLock()) {
      return null;
    }
    List<Edit> edits = new ArrayList<>();
    for (HookEntry hook : cause.hooks()) {
      Edit edit =
          hook.node().get("onFailure") == null
              ? ObjectEdits.addWord(hook.node(), "onFailure", "block")
              : null;
      if (edit == null) {
        return null;
      }
      edits.add(edit);
    }
    return new Fix("add " + BLOCK, false, edits);
  }
}
