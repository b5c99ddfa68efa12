package droplint.client.hooks;

import droplint.client.Launch;
import droplint.client.Ledger;
import java.nio.file.Path;
import java.util.Set;

/** The causes about hooks that yield to a cause about instruction files. */
public final class HookOutcomes {
  private HookOutcomes() {}

  /**
   * Reports cut or repeated output, and hooks that a variable switches off.
   *
   * @param loadedFiles the real paths of the files that load as instructions anyway
   * @param instructionsSwitchedOff whether a lost instruction file already reports that variable
   */
  public static void check(
      Launch launch,
      Hooks hooks,
      Set<Path> loadedFiles,
      boolean instructionsSwitchedOff,
      Ledger ledger) {}
}
