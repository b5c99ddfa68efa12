package droplint.client.skills;

import droplint.client.Cause;
import droplint.client.ClientData;
import droplint.client.Item;
import droplint.client.Launch;
import droplint.client.Ledger;
import droplint.client.PathScope;
import droplint.client.ReadAhead;
import droplint.client.Trigger;
import droplint.client.frontmatter.Flags;
import droplint.client.frontmatter.FrontmatterFaults;
import droplint.client.frontmatter.KeySet;
import droplint.client.frontmatter.ToolKeys;
import droplint.client.listing.Bundled;
import droplint.client.listing.EntryText;
import droplint.client.listing.PackageTrigger;
import droplint.client.listing.Visibility;
import droplint.client.plugins.Plugin;
import droplint.client.settings.Settings;
import droplint.syntax.Frontmatter;
import droplint.syntax.Node;
import droplint.syntax.Span;
import droplint.workspace.Source;
import java.nio.file.Path;
import java.util.ArrayList;
import java.util.Collections;
import java.util.HashMap;
import java.util.HashSet;
import java.util.IdentityHashMap;
import java.util.List;
import java.util.Map;
import java.util.Set;
import org.jspecify.annotations.Nullable;

/** Reads skills and commands in the client's order, and settles who gets each name. */
final class SkillLoader {
  private final Launch launch;
  private final ClientData data;
  private final Settings settings;
  private final List<Skill> skills = new ArrayList<>();
  private final List<Skill> aliasClaimants = new ArrayList<>();
  private final Set<Skill> shadowed = Collections.newSetFromMap(new IdentityHashMap<>());
  private final Set<Path> realPaths = new HashSet<>();
  private final Map<String, Skill> byName = new HashMap<>();

  SkillLoader(Launch launch, Settings settings) {
    this.launch = launch;
    this.data = launch.data();
    this.settings = settings;
  }

  /** Those that loaded so far, in order. */
  List<Skill> skills() {
    return skills;
  }

  /** The same, with the shadowed ones that are there from the start: they still take an alias. */
  List<Skill> aliasClaimants() {
    return aliasClaimants;
  }

  boolean isShadowed(Skill skill) {
    return shadowed.contains(skill);
  }

  /** Whether a file was found, by this path or through a link. */
  boolean hasFound(Path file) {
    return realPaths.contains(launch.workspace().realPath(file));
  }

  boolean hasName(String name) {
    return byName.containsKey(name);
  }

  void load(List<SkillFile> files, Ledger ledger) {
    List<Path> paths = new ArrayList<>();
    for (SkillFile file : files) {
      paths.add(file.path());
    }
    ReadAhead ahead = ReadAhead.start(launch, paths);
    try (ahead) {
      loadInOrder(files, ledger);
    }
  }

  private void loadInOrder(List<SkillFile> files, Ledger ledger) {
    for (SkillFile file : files) {
      Path real = launch.workspace().realPath(file.path());
      // A plugin's users get its files under its own names, whatever else links to them.
      // Nor does the client compare the files of a package with any others.
      boolean isNew =
          real != null && (file.plugin() != null || realPaths.add(real) || file.trigger() != null);
      Skill skill = isNew ? read(file, ledger) : null;
      if (skill != null && claimName(skill, ledger)) {
        skills.add(skill);
        aliasClaimants.add(skill);
        check(skill, ledger);
      } else if (skill != null && skill.trigger() == null) {
        shadowed.add(skill);
        aliasClaimants.add(skill);
      }
    }
  }

  private @Nullable Skill read(SkillFile file, Ledger ledger) {
    Cause refusal = refusal(file);
    if (refusal != null) {
      ledger.lose(file.itemKind(), file.name(), file.path(), refusal);
      return null;
    }
    Source source = launch.workspace().read(file.path());
    Frontmatter frontmatter = source == null ? null : launch.documents().frontmatter(source);
    if (source == null || frontmatter == null || frontmatter.limitPassed() != null) {
      return null;
    }
    int limit = data.number("skills.frontmatterLength");
    if (frontmatter.length() > limit) {
      ledger.lose(
          file.itemKind(),
          file.name(),
          file.path(),
          NotDiscovered.frontmatterTooLong(source, file.itemKind(), frontmatter.length(), limit));
      return null;
    }
    String name = nameOf(file, frontmatter.keys());
    boolean isManualOnly = Flags.isTrue(data, frontmatter.keys().get("disable-model-invocation"));
    boolean isOffered =
        !isManualOnly
            && Visibility.of(settings, file.trigger() == null ? name : file.name(), file.scope())
                .isListed();
    var definition =
        new Definition(
            file.kind(), name, source, frontmatter, file.scope(), file.plugin(), isOffered);
    Trigger paths = pathsTrigger(file, frontmatter.keys().get("paths"));
    return new Skill(
        file, definition, paths == null ? file.trigger() : paths, paths != null, isManualOnly);
  }

  private String nameOf(SkillFile file, Node keys) {
    if (file.trigger() instanceof PackageTrigger nested && isTakenIn(nested, file.name())) {
      return nested.prefixed(file.name());
    }
    Plugin plugin = file.plugin();
    String declared = EntryText.textOf(keys.get("name"));
    if (plugin == null || declared.isEmpty() || !file.isNamedByItself()) {
      return file.name();
    }
    String prefix = plugin.name() + ":";
    return prefix
        + Names.inPlugin(declared.substring(declared.startsWith(prefix) ? prefix.length() : 0));
  }

  /** A skill that waits for a file holds its name only if the whole package brings it. */
  private boolean isTakenIn(PackageTrigger nested, String name) {
    Skill holder = byName.get(name);
    Trigger awaited = holder == null ? null : holder.trigger();
    boolean isHeld =
        awaited == null
            ? holder != null
            : awaited.firesOn(nested.folder().resolve(name), Trigger.Access.READ);
    return isHeld || Bundled.holdsName(data, settings, name);
  }

  private @Nullable Cause refusal(SkillFile file) {
    boolean isOwnSkill = file.kind() == Definition.Kind.SKILL && file.plugin() == null;
    int limit = data.number(isOwnSkill ? "skills.skillBytes" : "skills.fileBytes");
    long bytes = launch.workspace().size(file.path());
    if (bytes > limit) {
      return NotDiscovered.tooLarge(file.path(), file.itemKind(), bytes, limit);
    }
    return Names.isAllowed(file.name())
        ? null
        : NotDiscovered.of(
            Span.of(file.path()),
            file.itemKind(),
            NotDiscovered.Reason.FORBIDDEN_CHARACTER,
            NotDiscovered.Certainty.SURE);
  }

  /** The key does not count in a command, a plugin or a package below the start folder. */
  private @Nullable Trigger pathsTrigger(SkillFile file, @Nullable Node paths) {
    if (paths == null
        || file.kind() != Definition.Kind.SKILL
        || file.plugin() != null
        || file.trigger() != null) {
      return null;
    }
    PathScope scope = PathScope.of(launch, paths);
    return scope.isScoped() ? scope.trigger(launch.folder(), true) : null;
  }

  /** The first to come keeps a name, but one that the model cannot see hides nothing from it. */
  private boolean claimName(Skill skill, Ledger ledger) {
    Skill holder = byName.get(skill.name());
    if (holder != null && holder.trigger() == null && (holder.isListed() || !skill.isListed())) {
      Shadowed.record(
          skill.file().itemKind(),
          Span.firstLine(skill.definition().source()),
          skill.definition(),
          holder.definition(),
          ledger);
      return false;
    }
    byName.put(skill.name(), skill);
    return true;
  }

  private void check(Skill skill, Ledger ledger) {
    Definition definition = skill.definition();
    Visibility visibility =
        Visibility.of(
            settings, skill.isRenamed() ? skill.file().name() : skill.name(), definition.scope());
    if (visibility == Visibility.OFF) {
      ledger.add(withheld(skill, "skillOverrides switches it off"));
      return;
    }
    KeySet keySet = definition.kind() == Definition.Kind.SKILL ? KeySet.SKILL : KeySet.COMMAND;
    List<Cause> faults = FrontmatterFaults.of(launch, definition.source(), keySet);
    for (Cause fault : faults) {
      ledger.report(fault);
    }
    ToolKeys.check(data, skill.keys(), keySet, ledger);
    Cause loss = unreachable(skill);
    if (keySet == KeySet.SKILL
        && definition.modelInvocable()
        && visibility == Visibility.SHOWN
        && !Descriptions.statesPurpose(skill.keys())) {
      Cause explained = FrontmatterFaults.explaining(faults, "description");
      loss = explained != null ? explained : FrontmatterFaults.explaining(faults, "when_to_use");
      if (loss == null) {
        loss = descriptionMissing(skill);
        ledger.report(loss);
      }
    } else if (loss != null) {
      ledger.report(loss);
    }
    if (!skill.isListed()) {
      ledger.add(
          loss == null
              ? withheld(skill, whyUnlisted(skill))
              : Item.lost(skill.file().itemKind(), skill.name(), skill.file().path(), loss));
    }
  }

  private static String whyUnlisted(Skill skill) {
    if (skill.definition().modelInvocable()) {
      return "a plugin's command without a description is for the user only";
    }
    return (skill.isManualOnly() ? "disable-model-invocation" : "skillOverrides")
        + " keeps it for the user only";
  }

  private static Item withheld(Skill skill, String why) {
    return Item.withheld(skill.file().itemKind(), skill.name(), skill.file().path(), why);
  }

  private @Nullable Cause unreachable(Skill skill) {
    Node.Entry model = skill.isManualOnly() ? skill.keys().entry("disable-model-invocation") : null;
    Node.Entry user = model == null ? null : skill.keys().entry("user-invocable");
    return model != null && user != null && Flags.isFalse(data, user.value())
        ? new Unreachable(user.keySpan(), skill.name(), model.keySpan())
        : null;
  }

  private Cause descriptionMissing(Skill skill) {
    Node value = skill.keys().get("description");
    boolean isUnusable = value instanceof Node.Sequence || value instanceof Node.Mapping;
    return new DescriptionMissing(
        skill.span(),
        skill.name(),
        value != null && isUnusable ? value.kind() : null,
        skill.file().plugin() == null ? Descriptions.standIn(data, skill.definition()) : null);
  }
}
