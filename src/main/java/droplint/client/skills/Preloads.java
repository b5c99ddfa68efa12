package droplint.client.skills;

import droplint.client.Cause;
import droplint.client.ClientData;
import droplint.client.Ledger;
import droplint.client.frontmatter.Word;
import droplint.client.listing.Bundled;
import droplint.client.listing.EntryText;
import droplint.client.plugins.Plugin;
import java.nio.file.Path;
import java.util.HashMap;
import java.util.LinkedHashSet;
import java.util.List;
import java.util.Locale;
import java.util.Map;
import java.util.Set;
import org.jspecify.annotations.Nullable;

/** Resolves the {@code skills} of subagents. */
final class Preloads {
  private final ClientData data;
  private final List<Skill> skills;
  private final Map<String, Skill> byName = new HashMap<>();
  private final Map<String, String> byFoldedName = new HashMap<>();
  private final Set<Path> preloaded = new LinkedHashSet<>();

  Preloads(ClientData data, List<Skill> skills) {
    this.data = data;
    this.skills = skills;
  }

  /** The files that the subagents seen so far preload. */
  Set<Path> preloaded() {
    return preloaded;
  }

  void resolve(Definition agent, Ledger ledger) {
    for (Word word : Word.listIn(agent.frontmatter().keys().get("skills"))) {
      if (byName.isEmpty()) {
        index();
      }
      Cause skipped = resolve(agent, word);
      if (skipped != null) {
        ledger.report(skipped);
      }
    }
  }

  private @Nullable Cause resolve(Definition agent, Word word) {
    String written = word.text();
    Skill skill = byName.get(written);
    if (skill == null && Bundled.names(data).contains(written)) {
      return null;
    }
    String exact = skill == null ? byFoldedName.getOrDefault(fold(written), "") : written;
    Skill meant = byName.get(exact);
    NotPreloaded.Reason reason;
    if (meant == null) {
      reason = NotPreloaded.Reason.UNKNOWN;
    } else if (meant.isManualOnly()) {
      reason = NotPreloaded.Reason.MANUAL_ONLY;
    } else if (meant.isScoped()) {
      reason = NotPreloaded.Reason.SCOPED;
    } else if (skill == null) {
      reason = NotPreloaded.Reason.MISSPELT;
    } else {
      preloaded.add(skill.file().path());
      return null;
    }
    return new NotPreloaded(
        word.span(),
        reason,
        agent.name(),
        written,
        meant == null ? null : meant.file().path(),
        exact);
  }

  /**
   * A skill's own name comes first, then declared names, then plugin skills without their prefix.
   */
  private void index() {
    for (Skill skill : skills) {
      add(skill.name(), skill);
    }
    for (Skill skill : skills) {
      add(skill.declaredName(), skill);
    }
    for (Skill skill : skills) {
      Plugin plugin = skill.file().plugin();
      if (plugin != null) {
        add(skill.name().substring(plugin.name().length() + 1), skill);
        add(EntryText.textOf(skill.keys().get("name")), skill);
      }
    }
  }

  private void add(String name, Skill skill) {
    if (!name.isEmpty()) {
      byName.putIfAbsent(name, skill);
      byFoldedName.putIfAbsent(fold(name), name);
    }
  }

  private static String fold(String name) {
    return (name.startsWith("/") ? name.substring(1) : name).toLowerCase(Locale.ROOT);
  }
}
