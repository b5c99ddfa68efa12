package droplint.rules.hooks;

import droplint.client.hookschema.EntryIgnored;
import droplint.client.hookschema.HookFault;
import droplint.rules.Diagnostic;
import droplint.rules.Rule;
import droplint.rules.Severity;
import droplint.rules.Wording;
import droplint.syntax.Node;
import java.util.List;

/** A hook, group or event that is dropped while the rest of its file loads. */
final class HookEntryIgnored extends Rule<EntryIgnored> {
  HookEntryIgnored() {
    super("hook-entry-ignored", EntryIgnored.class);
  }

  @Override
  protected Diagnostic describe(EntryIgnored cause, Wording words) {
    HookFault fault = cause.fault();
    boolean mayBeNew = cause.newerThanData() && fault.kind() == HookFault.Kind.UNKNOWN_EVENT;
    boolean holdsNothing =
        fault.key().isEmpty()
            && (fault.node() instanceof Node.Null
                || (fault.node() instanceof Node.Sequence && fault.node().items().isEmpty()));
    boolean isMinor = mayBeNew || holdsNothing || fault.kind() == HookFault.Kind.PARKED;
    String message =
        FaultWording.clause(fault)
            + (mayBeNew
                ? " that droplint knows, so Claude Code may ignore it"
                : ", so Claude Code ignores it");
    return Diagnostic.of(isMinor ? Severity.NOTE : Severity.ERROR, message)
        .inGroup(message)
        .withHelp(FaultWording.help(fault))
        .withFix(FaultWording.fix(List.of(fault)));
  }
}
