package droplint.client.hookschema;

import droplint.client.Cause;
import droplint.syntax.Node;
import droplint.syntax.Span;
import java.util.List;

/**
 * An invalid hook takes its file, or all of the file's hooks, with it.
 *
 * @param faults each of them is enough; the first is reported
 * @param hooksOnly whether the rest of the host still loads
 * @param validHooks how many sound hooks go with it
 * @param holder the file or frontmatter, for telling what else goes
 */
public record HostDiscarded(
    List<HookFault> faults, HookHost host, boolean hooksOnly, int validHooks, Node holder)
    implements Cause {
  @Override
  public Span span() {
    return faults.get(0).span();
  }
}
