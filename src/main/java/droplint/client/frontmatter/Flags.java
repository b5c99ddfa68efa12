package droplint.client.frontmatter;

import droplint.client.ClientData;
import droplint.syntax.Node;
import droplint.syntax.Scalars;
import droplint.syntax.Unicode;
import java.util.Locale;
import org.jspecify.annotations.Nullable;

/** Frontmatter booleans, which may be words, numbers or quoted. */
public final class Flags {
  private Flags() {}

  public static boolean isTrue(ClientData data, @Nullable Node value) {
    return value != null && data.names("skills.trueWords").contains(word(value));
  }

  public static boolean isFalse(ClientData data, @Nullable Node value) {
    return value != null && data.names("skills.falseWords").contains(word(value));
  }

  private static String word(Node value) {
    return value instanceof Node.Sequence
        ? ""
        : Unicode.trim(Scalars.asString(value)).toLowerCase(Locale.ROOT);
  }
}
