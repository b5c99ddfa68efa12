package droplint.client.instructions;

import droplint.client.Launch;
import droplint.client.Ledger;
import droplint.client.PathScope;
import droplint.client.hooks.Hooks;
import droplint.client.hooks.PrintedFile;
import droplint.client.instructions.InstructionFile.Role;
import droplint.client.references.Imports;
import droplint.client.settings.Settings;
import java.nio.file.Path;
import java.util.HashSet;
import java.util.Set;

/** Decides which instruction files load, when and how often. */
public final class InstructionLoader {
  private InstructionLoader() {}

  public static Instructions load(Launch launch, Settings settings, Hooks hooks, Ledger ledger) {
    var places = new Places(launch);
    var mode = new ModeChoice(launch.data(), settings);
    var switches = new Switches(launch.data(), settings, mode);
    var excludes = new Excludes(launch, settings);
    var targets = new ImportTargets(launch.workspace(), excludes, places.files());
    var imports = new Imports(launch, settings, targets);
    var walks = new Walks(launch, new Imports(launch, settings, targets));
    var session = new Session(launch, settings, switches, excludes, imports, walks);
    session.load(places.files());
    if (!switches.dropsEverything()) {
      new Items(launch, settings, ledger).record(places.files(), session.loaded());
    }

    Set<Path> accountedFor = new HashSet<>(imports.report(ledger));
    accountedFor.addAll(LinkCheck.check(launch, session, ledger));
    for (PrintedFile printed : hooks.printedFiles()) {
      accountedFor.add(printed.file());
    }
    var arrivals = new Arrivals(launch.workspace(), session, accountedFor);
    var routes = new Routes(launch, session, excludes);
    var losses =
        new Losses(launch, arrivals, new AgentsLosses(launch, session, arrivals, routes), ledger);
    for (Skipped skipped : session.skipped()) {
      if (!session.loads(skipped.file().path())) {
        losses.record(skipped);
      }
    }
    if (!switches.dropsStartFiles()) {
      new NearMisses(launch, arrivals, excludes, ledger).check(places);
    }

    checkContents(launch, session, targets, ledger);
    Duplicates.check(launch, session, hooks.printedFiles(), ledger);
    TriggerCheck.checkWrites(launch, session, routes, ledger);
    TriggerCheck.checkHooks(launch.data(), session, hooks, ledger);
    mode.reportIgnored(ledger);
    excludes.reportMisread(places.files(), ledger);
    return new Instructions(session.realPathsAtStart(), losses.reportedHooksOff());
  }

  private static void checkContents(
      Launch launch, Session session, ImportTargets targets, Ledger ledger) {
    var globs = new GlobCheck(launch, ledger);
    for (Loaded file : session.read()) {
      Content content = file.content();
      if (targets.isInstructionFile(file.path())) {
        TextCheck.checkEncoding(content.source(), ledger);
      }
      PathScope scope = file.scope();
      ScopeIgnored ignored = null;
      if (scope != null) {
        globs.check(file, scope);
      } else if (file.reference() == null && !content.isBlank()) {
        var check = new ScopeCheck(launch, content);
        ignored = file.isOwn(Role.RULE) ? check.inRule() : check.outsideRules();
      }
      if (ignored != null) {
        ledger.report(ignored);
      } else {
        TextCheck.checkFrontmatter(content, ledger);
      }
      TextCheck.checkComments(content, ledger);
    }
  }
}
