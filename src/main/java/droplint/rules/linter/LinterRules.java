package droplint.rules.linter;

import droplint.rules.Rule;
import java.util.List;

/** The rules about droplint's own work. */
public final class LinterRules {
  public static final List<Rule<?>> ALL =
      List.of(
          new FileNotChecked(),
          new SampleFolderSkipped(),
          new IgnoreUnused(),
          new BaselineEntryStale());

  private LinterRules() {}
}
