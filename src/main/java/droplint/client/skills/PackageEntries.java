package droplint.client.skills;

import droplint.client.Trigger;
import droplint.client.listing.Candidate;
import droplint.client.listing.PackageTrigger;
import java.util.ArrayList;
import java.util.List;

/** Words the entry of a package's skill, which depends on who else has its name. */
final class PackageEntries {
  private PackageEntries() {}

  /** One entry, or two if only some of the package's files bring another skill of that name. */
  static List<Candidate> of(
      Candidate entry, Skill skill, PackageTrigger nested, List<Skill> skills, boolean isBundled) {
    String name = skill.file().name();
    boolean hasUnscoped = isBundled;
    List<Trigger> namesakes = new ArrayList<>();
    for (Skill other : skills) {
      if (!other.file().name().equals(name)) {
        continue;
      }
      Trigger trigger = other.trigger();
      if (!(trigger instanceof PackageTrigger its)) {
        hasUnscoped = true;
        if (trigger != null) {
          namesakes.add(trigger);
        }
      } else if (its.folder().startsWith(nested.folder())
          && !its.folder().equals(nested.folder())) {
        namesakes.add(trigger);
      }
    }
    String prefixed = nested.prefixed(name);
    String remark = nested.remark(name, hasUnscoped);
    if (skill.isRenamed()) {
      return List.of(reworded(entry, prefixed, "", remark, nested));
    }
    var alone = new PackageTrigger(nested.start(), nested.folder(), namesakes, false);
    var together = new PackageTrigger(nested.start(), nested.folder(), namesakes, true);
    Candidate plain = reworded(entry, name, entry.alias(), nested.remark(name, false), alone);
    return namesakes.isEmpty()
        ? List.of(plain)
        : List.of(plain, reworded(entry, prefixed, "", remark, together));
  }

  private static Candidate reworded(
      Candidate entry, String name, String alias, String remark, Trigger trigger) {
    return new Candidate(
        entry.kind(),
        name,
        alias,
        entry.span(),
        entry.text().withRemark(remark),
        entry.scope(),
        trigger);
  }
}
