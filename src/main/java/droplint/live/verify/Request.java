package droplint.live.verify;

import droplint.client.Release;
import droplint.syntax.Node;
import java.util.ArrayList;
import java.util.List;
import java.util.regex.Matcher;
import java.util.regex.Pattern;
import org.apache.commons.lang3.StringUtils;
import org.jspecify.annotations.Nullable;

/**
 * One request to the Messages API.
 *
 * @param agent the User-Agent header
 */
public record Request(Node body, String agent) {
  private static final Pattern RELEASE = Pattern.compile("claude-cli/(\\d+\\.\\d+\\.\\d+)");

  /** Whether the model may call tools: true of a conversation, false of a side question. */
  public boolean offersTools() {
    return !body.itemsAt("tools").isEmpty();
  }

  /** The release that the sender says it is. */
  public @Nullable Release release() {
    Matcher matcher = RELEASE.matcher(agent);
    return matcher.find() ? Release.parse(matcher.group(1)) : null;
  }

  /** Every string in the request, in order. */
  public List<String> strings() {
    List<String> strings = new ArrayList<>();
    collect(body, strings);
    return strings;
  }

  /** How often a text occurs in the request. */
  public int count(String text) {
    int count = 0;
    for (String string : strings()) {
      count += StringUtils.countMatches(string, text);
    }
    return count;
  }

  private static void collect(Node node, List<String> strings) {
    if (node instanceof Node.Text text) {
      strings.add(text.value());
    }
    node.items().forEach(item -> collect(item, strings));
    node.entries().forEach(entry -> collect(entry.value(), strings));
  }
}
