package droplint.client.instructions;

import droplint.client.Item;
import droplint.client.Launch;
import droplint.client.Ledger;
import droplint.syntax.Span;
import droplint.workspace.PathText;
import droplint.workspace.Source;
import droplint.workspace.Workspace;
import java.nio.file.Path;
import java.util.HashSet;
import java.util.List;
import java.util.Locale;
import java.util.Set;

/** Finds the files that look like instruction files, and that the client never reads. */
final class NearMisses {
  private static final String CLAUDE = "CLAUDE.md";
  private static final String PERSONAL = "CLAUDE.local.md";
  private static final String AGENTS = "AGENTS.md";

  private final Launch launch;
  private final Workspace workspace;
  private final Arrivals arrivals;
  private final Excludes excludes;
  private final Ledger ledger;
  private final Set<Path> seen = new HashSet<>();

  NearMisses(Launch launch, Arrivals arrivals, Excludes excludes, Ledger ledger) {
    this.launch = launch;
    this.workspace = launch.workspace();
    this.arrivals = arrivals;
    this.excludes = excludes;
    this.ledger = ledger;
  }

  void check(Places places) {
    for (InstructionFile file : places.files()) {
      seen.add(workspace.realPath(file.path()));
    }
    for (Path folder : Places.downTo(launch.folder())) {
      if (launch.repository().contains(folder)) {
        checkProjectFolder(folder);
      }
    }
    for (String name : names("neverReadAnywhere")) {
      for (Path file : launch.find(name)) {
        report(file, NeverRead.Reason.NAME, file.resolveSibling(PERSONAL));
      }
    }
    for (Path file : places.otherRuleFiles()) {
      checkRuleExtension(file);
    }
    Path user = launch.userFolder();
    Path managed = workspace.managedFolder();
    report(user.resolve(AGENTS), NeverRead.Reason.PLACE, user.resolve(CLAUDE));
    report(user.resolve(PERSONAL), NeverRead.Reason.PLACE, user.resolve(CLAUDE));
    report(managed.resolve(AGENTS), NeverRead.Reason.PLACE, managed.resolve(CLAUDE));
    checkRuleFolder(managed.resolve("rules"), managed);
  }

  private void checkProjectFolder(Path folder) {
    checkNames(folder, folder);
    checkNames(folder.resolve(Places.CONFIG_FOLDER), folder);
    report(
        folder.resolve(".agents").resolve(AGENTS), NeverRead.Reason.PLACE, folder.resolve(AGENTS));
    report(
        folder.resolve(Places.RULES + Places.MARKDOWN),
        NeverRead.Reason.RULE_FOLDER,
        folder.resolve(Places.RULES).resolve("rules.md"));
    for (String name : names("neverReadRuleFolders")) {
      if (!Places.isSameEntry(workspace, folder.resolve(name), folder.resolve(Places.RULES))) {
        checkRuleFolder(folder.resolve(name), folder);
      }
    }
  }

  private void checkNames(Path listed, Path folder) {
    for (Path file : workspace.list(listed)) {
      String name = PathText.name(file);
      String folded = name.toLowerCase(Locale.ROOT);
      if (names("neverRead").contains(folded) && !isFoundInAnyCase(file)) {
        boolean isPersonal = folded.contains(".local.") || folded.contains(".override.");
        String meant = isPersonal ? PERSONAL : folded.startsWith("agent") ? AGENTS : CLAUDE;
        NeverRead.Reason reason =
            name.equalsIgnoreCase(meant) ? NeverRead.Reason.LETTER_CASE : NeverRead.Reason.NAME;
        report(
            file,
            name.equals(meant) ? NeverRead.Reason.PLACE : reason,
            (isPersonal ? folder : listed).resolve(meant));
      }
    }
  }

  /** Whether the disk ignores letter case, and so gives the client this file for a name it asks. */
  private boolean isFoundInAnyCase(Path file) {
    for (String name : List.of(CLAUDE, PERSONAL, AGENTS)) {
      Path asked = file.resolveSibling(name);
      if (seen.contains(workspace.realPath(asked)) && Places.isSameEntry(workspace, file, asked)) {
        return true;
      }
    }
    return false;
  }

  private void checkRuleFolder(Path rules, Path folder) {
    for (Path file : workspace.walk(rules)) {
      if (PathText.name(file).endsWith(Places.MARKDOWN)) {
        Path meant = folder.resolve(Places.RULES).resolve(rules.relativize(file));
        report(file, NeverRead.Reason.RULE_FOLDER, meant);
      }
    }
  }

  private void checkRuleExtension(Path file) {
    String name = PathText.name(file);
    int dot = name.lastIndexOf('.');
    if (dot > 0
        && names("wrongRuleExtensions").contains(name.substring(dot).toLowerCase(Locale.ROOT))) {
      String stem = name.substring(0, dot);
      String meant = stem.endsWith(Places.MARKDOWN) ? stem : stem + Places.MARKDOWN;
      report(file, NeverRead.Reason.RULE_EXTENSION, file.resolveSibling(meant));
    }
  }

  private void report(Path file, NeverRead.Reason reason, Path meant) {
    if (!workspace.isFile(file) || !seen.add(workspace.realPath(file)) || excludes.cover(file)) {
      return;
    }
    Source source = workspace.read(file);
    if (source != null && arrivals.isLost(new Content(launch, source), PathText.folderOf(file))) {
      var cause = new NeverRead(Span.firstLine(source), reason, meant);
      ledger.lose(Item.Kind.INSTRUCTIONS, Items.nameOf(launch, file), file, cause);
    }
  }

  private Set<String> names(String key) {
    return launch.data().names("instructions." + key);
  }
}
