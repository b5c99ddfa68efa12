package droplint.live.snapshot;

import droplint.syntax.Unicode;
import java.util.ArrayList;
import java.util.List;
import java.util.function.Consumer;
import org.jspecify.annotations.Nullable;

/** A server that can be asked for a snapshot: how to reach it, and what not to repeat of it. */
public final class Candidate {
  private static final int LOG_LINES = 8;
  private static final int LINE_LENGTH = 300;

  private final String name;
  private final Endpoint endpoint;
  private final List<String> description;
  private final Secrets secrets;
  private final boolean isTyped;

  Candidate(
      String name, Endpoint endpoint, List<String> description, Secrets secrets, boolean isTyped) {
    this.name = name;
    this.endpoint = endpoint;
    this.description = description;
    this.secrets = secrets;
    this.isTyped = isTyped;
  }

  /**
   * What came of asking.
   *
   * @param snapshot null if it failed
   * @param remarks why it failed and what the server last printed, or what was masked
   */
  public record Reply(@Nullable Snapshot snapshot, List<String> remarks) {}

  public String name() {
    return name;
  }

  /** What asking would run or contact, in lines that hold no secret. */
  public List<String> description() {
    return description.stream().map(secrets::mask).toList();
  }

  /** Starts or contacts the server. Nothing in the reply or the progress holds a secret. */
  public Reply ask(Limits limits, String clientVersion, Consumer<String> progress) {
    var interview = new Interview(endpoint, limits, clientVersion, progress);
    try {
      Snapshot sent = interview.conduct();
      Snapshot masked = sent.masked(secrets);
      return new Reply(
          isTyped ? masked.standalone() : masked,
          masked.changesSince(sent).isEmpty()
              ? List.of()
              : List.of("it repeats a value that may be secret, which is saved as `*`"));
    } catch (SnapshotFailure failure) {
      List<String> remarks = new ArrayList<>();
      remarks.add(Unicode.head(secrets.maskAll(String.valueOf(failure.getMessage())), LINE_LENGTH));
      List<String> log =
          secrets.maskAll(interview.log()).lines().filter(line -> !line.isBlank()).toList();
      for (String line : log.subList(Math.max(log.size() - LOG_LINES, 0), log.size())) {
        remarks.add(Unicode.head(line, LINE_LENGTH));
      }
      return new Reply(null, remarks);
    }
  }
}
