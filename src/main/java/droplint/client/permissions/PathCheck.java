package droplint.client.permissions;

import droplint.client.Launch;
import droplint.client.permissions.RuleFault.PathMistake;
import droplint.syntax.VariableNames;
import java.nio.file.Path;
import java.util.ArrayDeque;
import java.util.ArrayList;
import java.util.List;
import org.jspecify.annotations.Nullable;

/** Finds the path patterns that are accepted and miss the files that they are meant for. */
final class PathCheck {
  private static final String PATH_PARAMETER = "file_path:";

  /** Bounds the corrections that one pattern may turn into, and the rounds that find them. */
  private static final int MAX_STEPS = 64;

  private final Launch launch;

  PathCheck(Launch launch) {
    this.launch = launch;
  }

  RuleFault.@Nullable PathNeverMatches check(PermissionRule rule, String pattern) {
    PathMistake mistake = mistakeIn(rule, pattern);
    return mistake == null
        ? null
        : new RuleFault.PathNeverMatches(rule, mistake, corrections(rule, pattern));
  }

  @Nullable PathMistake mistakeIn(PermissionRule rule, String pattern) {
    if (pattern.startsWith(" ") || isQuoted(pattern)) {
      return PathMistake.SURROUNDED;
    }
    if (pattern.startsWith(PATH_PARAMETER)) {
      return PathMistake.PARAMETER;
    }
    if (VariableNames.occurIn(pattern)) {
      return PathMistake.VARIABLE;
    }
    if (startOfChoice(pattern) >= 0) {
      return PathMistake.BRACES;
    }
    if (pattern.contains(", ")) {
      return PathMistake.LIST;
    }
    if (pattern.startsWith("../") || pattern.contains("/../")) {
      return PathMistake.PARENT_FOLDER;
    }
    if (hasWindowsSeparator(pattern) && !isOnWindows()) {
      return PathMistake.BACKSLASH;
    }
    return isMeantAsAbsolute(rule, pattern) ? PathMistake.SINGLE_SLASH : null;
  }

  /** Repairs one mistake after another; empty if any of them has no certain repair. */
  private List<String> corrections(PermissionRule rule, String pattern) {
    List<String> done = new ArrayList<>();
    var pending = new ArrayDeque<>(List.of(pattern));
    for (int steps = 0; !pending.isEmpty(); steps++) {
      String next = pending.remove();
      PathMistake mistake = mistakeIn(rule, next);
      List<String> repaired = mistake == null ? List.of(next) : repair(mistake, next);
      if (repaired.isEmpty() || next.isEmpty() || steps + repaired.size() > MAX_STEPS) {
        return List.of();
      }
      (mistake == null ? done : pending).addAll(repaired);
    }
    return done;
  }

  private static List<String> repair(PathMistake mistake, String pattern) {
    return switch (mistake) {
      case SURROUNDED ->
          List.of(isQuoted(pattern) ? pattern.substring(1, pattern.length() - 1) : pattern.strip());
      case PARAMETER -> List.of(pattern.substring(PATH_PARAMETER.length()));
      case VARIABLE -> withoutLeadingVariable(pattern);
      case BRACES -> choices(pattern);
      case LIST -> List.of(pattern.replace(", ", "\n").split("\n", -1));
      case PARENT_FOLDER -> List.of();
      case BACKSLASH -> pattern.contains(":") ? List.of() : List.of(pattern.replace('\\', '/'));
      case SINGLE_SLASH -> List.of("/" + pattern);
    };
  }

  private static List<String> withoutLeadingVariable(String pattern) {
    int slash = pattern.indexOf('/');
    return switch (pattern.substring(0, Math.max(slash, 0))) {
      case "$HOME", "${HOME}" -> List.of("~" + pattern.substring(slash));
      case "$CLAUDE_PROJECT_DIR", "${CLAUDE_PROJECT_DIR}", "$PWD", "${PWD}" ->
          List.of("." + pattern.substring(slash));
      default -> List.of();
    };
  }

  /** The opening brace of the first innermost {@code {a,b}}, or -1. */
  private static int startOfChoice(String pattern) {
    int open = -1;
    boolean hasComma = false;
    for (int at = 0; at < pattern.length(); at++) {
      char unit = pattern.charAt(at);
      if (unit == '}' && open >= 0 && hasComma) {
        return open;
      }
      if (unit == '{' || unit == '}') {
        open = unit == '{' ? at : -1;
        hasComma = false;
      }
      hasComma |= unit == ',';
    }
    return -1;
  }

  private static List<String> choices(String pattern) {
    int open = startOfChoice(pattern);
    int close = pattern.indexOf('}', open);
    String[] choices = pattern.substring(open + 1, close).split(",", -1);
    List<String> patterns = new ArrayList<>();
    for (int i = 0; i < choices.length && choices.length <= MAX_STEPS; i++) {
      patterns.add(pattern.substring(0, open) + choices[i].strip() + pattern.substring(close + 1));
    }
    return patterns;
  }

  private boolean isMeantAsAbsolute(PermissionRule rule, String pattern) {
    if (!pattern.startsWith("/") || pattern.startsWith("//")) {
      return false;
    }
    int slash = pattern.indexOf('/', 1);
    String first = pattern.substring(1, slash < 0 ? pattern.length() : slash);
    Path project = launch.folder();
    boolean isSystemFolder =
        launch.data().names("tools.systemFolders").contains(first)
            || (project.getNameCount() > 0 && project.getName(0).toString().equals(first));
    Path inAnchor = isSystemFolder ? launch.workspace().resolve(rule.anchor(), first) : null;
    return inAnchor != null && !launch.workspace().exists(inAnchor) && !isIgnored(inAnchor);
  }

  /** An ignored {@code tmp} or {@code var} is the project's own, though a fresh clone lacks it. */
  private boolean isIgnored(Path folder) {
    return launch.repository().contains(folder)
        && launch.repository().isIgnored(folder.resolve("file"));
  }

  private boolean isOnWindows() {
    return launch.folder().getFileSystem().getSeparator().equals("\\");
  }

  private static boolean hasWindowsSeparator(String pattern) {
    for (int at = 1; at < pattern.length(); at++) {
      if (pattern.charAt(at - 1) == '\\' && Character.isLetter(pattern.charAt(at))) {
        return true;
      }
    }
    return false;
  }

  private static boolean isQuoted(String pattern) {
    return pattern.length() > 1
        && "\"'".indexOf(pattern.charAt(0)) >= 0
        && pattern.charAt(0) == pattern.charAt(pattern.length() - 1);
  }
}
