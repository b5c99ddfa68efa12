package droplint.client.skills;

import droplint.client.ClientData;
import droplint.client.Item;
import droplint.client.Launch;
import droplint.client.Ledger;
import droplint.client.Trigger;
import droplint.client.UnlessTrigger;
import droplint.client.listing.Bundled;
import droplint.client.listing.Candidate;
import droplint.client.listing.PackageTrigger;
import droplint.client.listing.Switches;
import droplint.client.listing.Visibility;
import droplint.client.plugins.Plugin;
import droplint.client.settings.Settings;
import java.util.ArrayList;
import java.util.HashSet;
import java.util.List;
import java.util.Objects;
import java.util.Set;

/** Puts skills, commands and workflows in the order of the listing, each with its label. */
final class Candidates {
  private Candidates() {}

  static List<Candidate> of(
      Launch launch,
      Settings settings,
      SkillLoader loader,
      List<Candidate> workflows,
      List<Plugin> plugins,
      Ledger ledger) {
    ClientData data = launch.data();
    List<Skill> skills = loader.skills();
    Set<String> taken = new HashSet<>();
    Set<String> listed = new HashSet<>();
    for (Skill skill : skills) {
      if (skill.trigger() == null) {
        taken.add(skill.name());
        if (skill.isListed()) {
          listed.add(skill.name());
        }
      }
    }
    List<Candidate> offeredWorkflows = new ArrayList<>();
    for (Candidate workflow : workflows) {
      taken.add(workflow.name());
      if (listed.contains(workflow.name())) {
        ledger.add(withheld(workflow, "a skill or command has the same name"));
      } else if (!Visibility.of(settings, workflow.name(), workflow.scope()).isListed()) {
        ledger.add(withheld(workflow, "skillOverrides hides it"));
      } else {
        offeredWorkflows.add(workflow);
      }
    }
    List<Candidate> own = new ArrayList<>();
    List<Candidate> pluginCommands = new ArrayList<>();
    List<Candidate> pluginSkills = new ArrayList<>();
    Set<String> namesAtStart = new HashSet<>(taken);
    for (Skill skill : startersFirst(loader.aliasClaimants())) {
      String alias = claimAlias(data, settings, skill, taken);
      if (skill.isListed() && !loader.isShadowed(skill)) {
        Definition definition = skill.definition();
        var candidate =
            new Candidate(
                skill.file().itemKind(),
                skill.name(),
                alias,
                skill.span(),
                Descriptions.of(data, definition, skill.file().manifestDescription()),
                definition.scope(),
                skill.isScoped() ? triggerOf(skill, skills) : skill.trigger());
        if (skill.isScoped()
            && (namesAtStart.contains(skill.name())
                || Bundled.holdsName(data, settings, skill.name()))) {
          ledger.add(withheld(candidate, "one that is there from the start has the same name"));
          continue;
        }
        if (skill.trigger() instanceof PackageTrigger nested) {
          String name = skill.file().name();
          boolean isBundled = Bundled.holdsName(data, settings, name);
          own.addAll(PackageEntries.of(candidate, skill, nested, skills, isBundled));
          continue;
        }
        List<Candidate> ofPlugin =
            definition.kind() == Definition.Kind.SKILL ? pluginSkills : pluginCommands;
        (definition.plugin() == null ? own : ofPlugin).add(candidate);
      }
    }
    own.addAll(offeredWorkflows);
    own.addAll(pluginCommands);
    for (Plugin plugin : plugins) {
      own.addAll(InlineCommands.of(launch, plugin));
    }
    own.addAll(pluginSkills);
    if (!Switches.denyRules(settings).contains("Skill")) {
      return own;
    }
    for (Candidate candidate : own) {
      ledger.add(withheld(candidate, "the Skill tool is denied"));
    }
    return List.of();
  }

  /** Those that wait for a file come last, also in the claim for an alias. */
  private static List<Skill> startersFirst(List<Skill> skills) {
    List<Skill> ordered = new ArrayList<>();
    List<Skill> waiting = new ArrayList<>();
    for (Skill skill : skills) {
      (skill.trigger() == null ? ordered : waiting).add(skill);
    }
    ordered.addAll(waiting);
    return ordered;
  }

  /** Of the skills with {@code paths} and one name that a file matches, the last is listed. */
  private static Trigger triggerOf(Skill scoped, List<Skill> skills) {
    List<Trigger> later = new ArrayList<>();
    for (int at = skills.size() - 1;
        !skills.get(at).file().path().equals(scoped.file().path());
        at--) {
      Skill other = skills.get(at);
      if (other.isScoped() && other.name().equals(scoped.name())) {
        later.add(Objects.requireNonNull(other.trigger()));
      }
    }
    Trigger own = Objects.requireNonNull(scoped.trigger());
    return UnlessTrigger.of(own, later, "another skill of this name");
  }

  private static String claimAlias(
      ClientData data, Settings settings, Skill skill, Set<String> taken) {
    String name = skill.declaredName();
    boolean isFree =
        !name.equals(skill.name())
            && !skill.isRenamed()
            && !skill.file().isNamedByItself()
            && Names.isAlias(data, name)
            && data.has("skills.aliasListed")
            && !Bundled.holdsName(data, settings, name);
    return isFree && taken.add(name) ? name : "";
  }

  private static Item withheld(Candidate candidate, String why) {
    return Item.withheld(candidate.kind(), candidate.name(), candidate.span().path(), why);
  }
}
