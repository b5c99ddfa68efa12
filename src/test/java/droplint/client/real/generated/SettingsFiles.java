package droplint.client.real.generated;

import com.fasterxml.jackson.databind.ObjectMapper;
import com.fasterxml.jackson.databind.node.ObjectNode;
import java.util.List;

/** Generates the settings that bear on loading, in every scope, and the user's state. */
final class SettingsFiles {
  static final List<String> MODELS =
      List.of(
          "claude-haiku-4-5",
          "claude-sonnet-4-5",
          "claude-opus-4-6[1m]",
          "opus",
          "sonnet",
          "haiku");

  private static final List<String> EXCLUDES =
      List.of(
          "**/src/CLAUDE.md",
          "**/CLAUDE.md",
          "**/rules/**",
          "**/docs/a.md",
          "**/AGENTS.md",
          "{project}/CLAUDE.local.md",
          "CLAUDE.md",
          "src/**",
          "**/{a,c}.md");

  private final Draft draft;

  SettingsFiles(Draft draft) {
    this.draft = draft;
  }

  void write() {
    maybe(40, "home/.claude/settings.json");
    maybe(55, "project/.claude/settings.json");
    maybe(25, "project/.claude/settings.local.json");
    maybe(15, "project/src/.claude/settings.json");
    if (draft.chance(15)) {
      draft.write("managed/managed-settings.json", settings().toString());
    }
    if (draft.chance(25)) {
      ObjectNode state = new ObjectMapper().createObjectNode();
      state
          .withObjectProperty("projects")
          .putObject("{project}")
          .put("hasClaudeMdExternalIncludesApproved", draft.chance(70));
      if (draft.chance(50)) {
        state
            .withObjectProperty("skillUsage")
            .putObject(draft.pick(DefinitionFiles.NAMES))
            .put("usageCount", 3)
            .put("lastUsedAt", 1_700_000_000_000L);
      }
      draft.write("home/.claude.json", state.toString());
    }
  }

  /** A managed file is never broken, since that stops the client. */
  private void maybe(int percent, String name) {
    if (!draft.chance(percent)) {
      return;
    }
    ObjectNode settings = settings();
    if (draft.chance(6)) {
      settings.put(draft.pick("verbose", "cleanupPeriodDays", "theme", "unknownKey"), "true");
    }
    draft.write(name, (draft.chance(5) ? draft.pick("// ours\n", "\uFEFF") : "") + settings);
  }

  private ObjectNode settings() {
    ObjectNode settings = new ObjectMapper().createObjectNode();
    for (int left = draft.between(1, 3); left > 0; left--) {
      switch (draft.between(0, 10)) {
        case 0, 1 -> settings.put("model", draft.pick(MODELS));
        case 2 -> settings.putArray("claudeMdExcludes").add(draft.pick(EXCLUDES));
        case 3 -> settings.put("skillListingMaxDescChars", draft.pick(List.of(100, 700, 3000)));
        case 4 -> settings.put("skillListingBudgetFraction", draft.pick(List.of(0.003, 0.02)));
        case 5 ->
            settings
                .putObject("skillOverrides")
                .put(
                    draft.pick(DefinitionFiles.NAMES),
                    draft.pick("off", "name-only", "user-invocable-only", "on"));
        case 6 ->
            settings
                .withObject("/pluginConfigs/agents-md@builtin/options")
                .put(
                    "instructionFiles",
                    draft.pick("claude-md-and-agents-md", "claude-md", "managed-only", "both"));
        case 7 ->
            settings
                .withObject("/permissions")
                .putArray("deny")
                .add(draft.pick("Read(./docs/a.md)", "Read(docs/deep/**)", "Read(*.json)"));
        case 8 -> settings.put("claudeMd", draft.canary());
        case 9 -> settings.put("disableBundledSkills", draft.chance(70));
        default -> addVariable(settings.withObject("/env"));
      }
    }
    return settings;
  }

  void addVariable(ObjectNode env) {
    switch (draft.between(0, 6)) {
      case 0, 1 -> env.put("ANTHROPIC_MODEL", draft.pick(MODELS));
      case 2, 3 -> env.put("SLASH_COMMAND_TOOL_CHAR_BUDGET", "" + draft.between(6000, 12_000));
      case 4, 5 -> env.put("CLAUDE_CODE_DISABLE_1M_CONTEXT", draft.pick("1", "true", "0"));
      default -> env.put("CLAUDE_CODE_DISABLE_CLAUDE_MDS", draft.pick("1", "false"));
    }
  }
}
