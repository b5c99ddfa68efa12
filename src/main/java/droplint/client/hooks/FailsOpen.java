package droplint.client.hooks;

import droplint.client.Cause;
import droplint.client.Release;
import droplint.client.hookschema.HookEntry;
import droplint.syntax.Span;
import java.util.List;
import org.jspecify.annotations.Nullable;

/**
 * A hook whose failure lets the action through.
 *
 * @param hooks one, or after a tool call all such hooks of the file
 * @param script the first hook's script name, or empty
 * @param curable whether any release honours {@code onFailure} for this type
 * @param needs the later release that honours {@code onFailure} for this type, if it takes one
 * @param other the misplaced key, or the twin that is overruled
 * @param wouldLock whether the command, as it is, fails on harmless input too
 */
public record FailsOpen(
    List<HookEntry> hooks,
    String script,
    Stake stake,
    Reason reason,
    boolean curable,
    @Nullable Release needs,
    @Nullable Span other,
    boolean wouldLock)
    implements Cause {

  /** How much a failure matters. */
  public enum Stake {
    /** The hook is there to refuse. */
    GUARD,
    /** It could refuse, but may only observe. */
    POSSIBLE_GUARD,
    /** The action is over; only the news of the failure is lost. */
    AFTER_TOOL
  }

  /** Why no {@code block} is in effect. */
  public enum Reason {
    ABSENT,
    /** It is on the group or the file, or spelt otherwise. */
    MISPLACED,
    /** It is written, but this type or release ignores it. */
    IGNORED,
    /** The same command has it elsewhere, and this copy runs in its place. */
    OVERRULES_TWIN
  }

  @Override
  public Span span() {
    return hooks.get(0).span();
  }
}
