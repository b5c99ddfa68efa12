package droplint.cli;

import java.util.List;
import org.apache.commons.cli.Option;

/** {@code lint snapshot}: saves what MCP servers say about their tools. */
final class SnapshotCommand implements Command {
  @Override
  public List<Option> options() {
    return List.of();
  }

  @Override
  public int run(Arguments arguments, Console console) {
    throw new UsageException("`snapshot` is not available yet");
  }
}
