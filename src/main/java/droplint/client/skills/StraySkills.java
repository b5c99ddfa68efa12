package droplint.client.skills;

import droplint.client.Item;
import droplint.client.Launch;
import droplint.client.Ledger;
import droplint.client.Scope;
import droplint.workspace.PathText;
import droplint.workspace.Source;
import droplint.workspace.Workspace;
import java.nio.file.Path;
import java.util.HashSet;
import java.util.List;
import java.util.Locale;
import java.util.Set;
import org.jspecify.annotations.Nullable;

/** Finds the skills that lie where the client does not look. Copies and archives are no loss. */
final class StraySkills {
  private static final int MAX_DEPTH = 4;
  private static final List<String> NEAR_FILE_NAMES =
      List.of("skill.md", "skills.md", "skill.markdown", "skill.mdx", "skill.md.txt", "skill.txt");

  private final Launch launch;
  private final Workspace workspace;
  private final SkillLoader loaded;
  private final Ledger ledger;
  private final Path config;
  private final Path skills;
  private final Set<String> promisedNames = new HashSet<>();
  private final Set<Path> entered = new HashSet<>();

  private StraySkills(Launch launch, Path config, SkillLoader loaded, Ledger ledger) {
    this.launch = launch;
    this.workspace = launch.workspace();
    this.loaded = loaded;
    this.ledger = ledger;
    this.config = config;
    this.skills = config.resolve("skills");
  }

  static void check(Launch launch, ConfigFolder config, SkillLoader loaded, Ledger ledger) {
    var strays = new StraySkills(launch, config.path(), loaded, ledger);
    strays.checkLink(strays.skills);
    for (Path child : launch.workspace().list(strays.skills)) {
      strays.checkChild(child);
    }
    for (Path folder :
        Strays.lookalikes(launch.workspace(), config.path(), "skills", List.of("skill"))) {
      strays.search(folder, 0, NotDiscovered.Reason.WRONG_FOLDER);
      for (Path file : launch.workspace().list(folder)) {
        if (Names.isMarkdown(file) && launch.workspace().isFile(file)) {
          strays.checkFlatFile(file);
        }
      }
    }
    if (config.scope() == Scope.PROJECT) {
      strays.checkOtherTools();
    }
  }

  private void checkChild(Path child) {
    Path file = child.resolve(Names.SKILL_FILE);
    String name = PathText.name(child);
    if (SkillFiles.isReserved(launch.data(), name)) {
      // The client itself keeps folders of skills there.
      if (workspace.exists(file)) {
        report(
            file, NotDiscovered.Reason.RESERVED_FOLDER, NotDiscovered.Certainty.SURE, child, null);
      }
    } else if (workspace.isFolder(child)) {
      if (!workspace.exists(file)
          && !isExempt(child)
          && !checkLink(file)
          && !checkFileName(child)) {
        search(child, 1, NotDiscovered.Reason.TOO_DEEP);
      }
    } else if (!checkLink(child) && Names.extension(child).equals(Names.MARKDOWN)) {
      checkFlatFile(child);
    }
  }

  private boolean checkLink(Path path) {
    NotDiscovered broken = Strays.brokenLink(launch, path, Item.Kind.SKILL);
    if (broken != null) {
      ledger.lose(Item.Kind.SKILL, nameOf(path), path, broken);
    }
    return broken != null;
  }

  private boolean checkFileName(Path folder) {
    for (Path file : workspace.list(folder)) {
      String name = PathText.name(file);
      if (NEAR_FILE_NAMES.contains(name.toLowerCase(Locale.ROOT))
          || name.equals(PathText.name(folder) + Names.MARKDOWN)) {
        if (!loaded.hasName(PathText.name(folder))) {
          boolean isSure = name.equalsIgnoreCase(Names.SKILL_FILE) || describesItself(file);
          report(
              file,
              NotDiscovered.Reason.FILE_NAME,
              isSure ? NotDiscovered.Certainty.SURE : NotDiscovered.Certainty.LIKELY,
              file,
              folder.resolve(Names.SKILL_FILE));
        }
        return true;
      }
    }
    return false;
  }

  private void checkFlatFile(Path file) {
    boolean isSure = describesItself(file);
    String name = Names.stem(file);
    boolean isPage =
        Names.isAboutFolder(file)
            && (!isSure || Names.isSetAside(name) || name.equalsIgnoreCase("readme"));
    if (!isPage
        && !loaded.hasName(name)
        && !loaded.hasFound(file)
        && !Strays.isGenerated(launch, config, file)) {
      Path folder = name.equalsIgnoreCase("skill") ? null : claim(name);
      report(
          file,
          NotDiscovered.Reason.NO_FOLDER,
          isSure ? NotDiscovered.Certainty.SURE : NotDiscovered.Certainty.LIKELY,
          file,
          folder == null ? null : folder.resolve(Names.SKILL_FILE));
    }
  }

  private void search(Path parent, int depth, NotDiscovered.Reason reason) {
    if (depth > MAX_DEPTH || !entered.add(workspace.realPath(parent))) {
      return;
    }
    for (Path folder : workspace.list(parent)) {
      Path file = folder.resolve(Names.SKILL_FILE);
      String name = PathText.name(folder);
      if (!workspace.isFolder(folder) || isExempt(folder)) {
        continue;
      }
      if (!workspace.isFile(file)) {
        search(folder, depth + 1, reason);
      } else if (!loaded.hasFound(file) && !loaded.hasName(name)) {
        report(file, reason, NotDiscovered.Certainty.SURE, folder, claim(name));
      }
    }
  }

  /** Skills in {@code .agents/skills} that Claude Code gets in no other way. */
  private void checkOtherTools() {
    Path project = PathText.folderOf(config);
    Set<String> elsewhere = null;
    for (Path folder : workspace.list(project.resolve(".agents").resolve("skills"))) {
      Path file = folder.resolve(Names.SKILL_FILE);
      String name = PathText.name(folder);
      if (!workspace.isFile(file)
          || loaded.hasFound(file)
          || loaded.hasName(name)
          || isExempt(folder)) {
        continue;
      }
      elsewhere = elsewhere == null ? namesOutsideToolFolders() : elsewhere;
      // A link that git ignores is made by a set-up step.
      if (!elsewhere.contains(name)
          && !launch.repository().isIgnored(skills.resolve(name).resolve(Names.SKILL_FILE))) {
        report(
            file,
            NotDiscovered.Reason.OTHER_TOOL,
            NotDiscovered.Certainty.LIKELY,
            folder,
            claim(name));
      }
    }
  }

  /** The originals of which other tools' folders hold copies: a plugin's skills, for one. */
  private Set<String> namesOutsideToolFolders() {
    Set<String> names = new HashSet<>();
    for (Path file : launch.repository().find(Names.SKILL_FILE)) {
      String path = "/" + PathText.relative(launch.repository().root(), file);
      if (!path.contains("/.") || path.contains("/" + ConfigFolder.NAME + "/")) {
        names.add(nameOf(file));
      }
    }
    return names;
  }

  /** An archive, a plugin or marketplace, or something that a tool has put there. */
  private boolean isExempt(Path folder) {
    String name = PathText.name(folder);
    boolean isSkill = workspace.exists(folder.resolve(Names.SKILL_FILE));
    // A skill may well be called `fix-legacy`; a folder of skills with such a name is an archive.
    return (Names.isSetAside(name) && !(isSkill && name.contains("-")))
        || workspace.exists(folder.resolve(".claude-plugin"))
        || Strays.isGenerated(launch, config, folder);
  }

  private boolean describesItself(Path file) {
    Source source = workspace.read(file);
    return source != null
        && Descriptions.statesPurpose(launch.documents().frontmatter(source).keys());
  }

  /** The folder for a skill of this name, unless it exists or another stray is to move there. */
  private @Nullable Path claim(String name) {
    Path folder = skills.resolve(name);
    boolean isFree =
        !workspace.exists(folder)
            && workspace.linkTarget(folder) == null
            && !SkillFiles.isReserved(launch.data(), name);
    return isFree && promisedNames.add(name) ? folder : null;
  }

  private void report(
      Path file,
      NotDiscovered.Reason reason,
      NotDiscovered.Certainty certainty,
      Path moved,
      @Nullable Path target) {
    // Without a description, the skill that a move makes would be the next finding.
    Path place = target != null && describesItself(file) ? target : null;
    ledger.lose(
        Item.Kind.SKILL,
        nameOf(file),
        file,
        NotDiscovered.of(Strays.spanOf(workspace, file), Item.Kind.SKILL, reason, certainty)
            .belongingAt(moved, place));
  }

  private String nameOf(Path path) {
    Path folder = PathText.folderOf(path);
    return folder.equals(skills) || folder.equals(config)
        ? Names.stem(path)
        : PathText.name(folder);
  }
}
