package droplint.cli;

import java.util.List;
import org.apache.commons.cli.Option;

/** {@code lint verify}: compares the model with what the installed client sends. */
final class VerifyCommand implements Command {
  @Override
  public List<Option> options() {
    return List.of();
  }

  @Override
  public int run(Arguments arguments, Console console) {
    throw new UsageException("`verify` is not available yet");
  }
}
