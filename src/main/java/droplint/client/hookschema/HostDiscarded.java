package droplint.client.hookschema;

import droplint.client.Cause;
import droplint.client.SettingsContents;
import droplint.syntax.Span;
import java.util.List;
import org.jspecify.annotations.Nullable;

/**
 * An invalid hook takes its file, or all of the file's hooks, with it.
 *
 * @param faults each of them is enough; the first is reported
 * @param hooksOnly whether the rest of the host still loads
 * @param contents what goes with a settings file, which the reader of settings adds
 */
public record HostDiscarded(
    List<HookFault> faults, HookHost host, boolean hooksOnly, @Nullable SettingsContents contents)
    implements Cause {
  public HostDiscarded with(SettingsContents lost) {
    return new HostDiscarded(faults, host, hooksOnly, lost);
  }

  @Override
  public Span span() {
    return faults.get(0).span();
  }
}
