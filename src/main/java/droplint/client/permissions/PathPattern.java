package droplint.client.permissions;

import droplint.client.Launch;
import java.nio.file.Path;

/**
 * A rule's path as a gitignore line, and the folder in which that line applies.
 *
 * @param line starts with {@code !} if the rule makes an exception
 */
record PathPattern(Path base, String line) {

  static PathPattern of(Launch launch, PermissionRule rule, String written) {
    String sign = written.startsWith("!") ? "!" : "";
    String pattern = written.substring(sign.length());
    if (pattern.startsWith("//")) {
      return new PathPattern(launch.folder().getRoot(), sign + pattern.substring(1));
    }
    if (pattern.startsWith("~/")) {
      return new PathPattern(launch.workspace().home(), sign + pattern.substring(1));
    }
    if (pattern.startsWith("/")) {
      return new PathPattern(rule.anchor(), sign + pattern);
    }
    String line = pattern.startsWith("./") ? pattern.substring(2) : pattern;
    // A restriction on `name/**` holds for a folder of that name at any depth.
    boolean isOneFolder = line.endsWith("/**") && line.indexOf('/') == line.length() - 3;
    boolean atAnyDepth = isOneFolder && rule.verdict() != Verdict.ALLOW;
    return new PathPattern(launch.folder(), sign + (atAnyDepth ? "**/" : "") + line);
  }

  boolean isException() {
    return line.startsWith("!");
  }
}
