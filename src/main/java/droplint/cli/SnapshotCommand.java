package droplint.cli;

import static java.nio.charset.StandardCharsets.UTF_8;

import droplint.client.Launch;
import droplint.client.mcp.McpServer;
import droplint.live.snapshot.Candidate;
import droplint.live.snapshot.Candidates;
import droplint.live.snapshot.Limits;
import droplint.live.snapshot.Snapshot;
import droplint.live.snapshot.SnapshotFailure;
import droplint.live.snapshot.SnapshotFile;
import droplint.report.Product;
import droplint.report.Style;
import droplint.rules.Wording;
import java.io.BufferedReader;
import java.io.IOException;
import java.io.InputStreamReader;
import java.io.PrintStream;
import java.time.Duration;
import java.util.ArrayList;
import java.util.Collection;
import java.util.LinkedHashMap;
import java.util.LinkedHashSet;
import java.util.List;
import java.util.Map;
import java.util.function.Consumer;
import org.apache.commons.cli.Option;
import org.jspecify.annotations.Nullable;

/** {@code lint snapshot}: saves what MCP servers say about their tools. */
final class SnapshotCommand implements Command {
  @Override
  public List<Option> options() {
    return List.of(
        Arguments.flag("all"),
        Arguments.valued("name"),
        Arguments.flag("check"),
        Arguments.flag("yes"),
        Arguments.valued("timeout"));
  }

  @Override
  public int run(Arguments arguments, Console console) {
    Limits limits = Limits.within(timeout(arguments));
    Setup setup = Setup.open(arguments, console, arguments.existing("."));
    Map<Candidate, SnapshotFile> files = new LinkedHashMap<>();
    for (Candidate candidate : chosen(arguments, console, setup.launch())) {
      try {
        files.put(candidate, SnapshotFile.of(setup.launch(), candidate.name()));
      } catch (SnapshotFailure e) {
        throw new UsageException(String.valueOf(e.getMessage()), e);
      }
    }
    confirm(files.keySet(), arguments.has("yes"), console);
    int worst = CLEAN;
    for (var file : files.entrySet()) {
      Snapshot fresh = ask(file.getKey(), limits, console);
      int outcome =
          fresh == null
              ? FAILED
              : settle(file.getValue(), fresh, arguments.has("check"), setup.wording(), console);
      worst = Math.max(worst, outcome);
    }
    return worst;
  }

  private static Duration timeout(Arguments arguments) {
    String written = arguments.value("timeout");
    if (written != null && !written.matches("[1-9][0-9]{0,5}")) {
      throw new UsageException(
          "`--timeout` takes a number of seconds; not " + Wording.quote(written));
    }
    return Duration.ofSeconds(written == null ? Limits.DEFAULT_SECONDS : Integer.parseInt(written));
  }

  private static List<Candidate> chosen(Arguments arguments, Console console, Launch launch) {
    String name = arguments.value("name");
    List<String> command = arguments.afterDashes();
    boolean isTyped = name != null || !command.isEmpty();
    boolean isNamed = !arguments.operands().isEmpty();
    if (isTyped ? isNamed || arguments.has("all") : isNamed == arguments.has("all")) {
      throw new UsageException("give the names of servers, or `--all`, or `--name N -- COMMAND`");
    }
    var candidates = new Candidates(launch, console.environment());
    if (isTyped) {
      if (name == null || name.isEmpty() || command.isEmpty()) {
        throw new UsageException("`--name` and a command go together: `--name N -- COMMAND`");
      }
      return List.of(candidates.typed(name, command));
    }
    Map<String, McpServer> configured = candidates.configured();
    List<McpServer> servers =
        isNamed ? named(arguments.operands(), configured) : all(configured, launch, console);
    return servers.stream().map(candidates::of).toList();
  }

  private static List<McpServer> named(List<String> names, Map<String, McpServer> configured) {
    List<McpServer> servers = new ArrayList<>();
    for (String name : new LinkedHashSet<>(names)) {
      McpServer server = configured.get(name);
      if (server == null) {
        throw new UsageException(
            "Claude Code starts no MCP server "
                + Wording.quote(name)
                + " here"
                + (configured.isEmpty()
                    ? ""
                    : "; it starts " + Wording.quotedList(configured.keySet())));
      }
      if (!Candidates.canReach(server)) {
        throw new UsageException(unreachable(server));
      }
      servers.add(server);
    }
    return servers;
  }

  /** Snapshots are committed, so personal servers are taken only when they are named. */
  private static List<McpServer> all(
      Map<String, McpServer> configured, Launch launch, Console console) {
    List<McpServer> servers = new ArrayList<>();
    for (McpServer server : configured.values()) {
      if (!launch.repository().contains(server.span().path())) {
        continue;
      }
      if (Candidates.canReach(server)) {
        servers.add(server);
      } else {
        console.complain("skipped: " + unreachable(server));
      }
    }
    if (servers.isEmpty()) {
      throw new UsageException(
          "this repository configures no MCP server to ask; `lint` tells if one fails to load");
    }
    return servers;
  }

  private static String unreachable(McpServer server) {
    return Wording.quote(server.name())
        + " has the type "
        + Wording.quote(server.type())
        + ", and `snapshot` speaks only stdio and streamable HTTP";
  }

  private static void confirm(Collection<Candidate> candidates, boolean agreed, Console console) {
    say(console.err(), "To take snapshots, droplint runs or contacts:");
    for (Candidate candidate : candidates) {
      String lead = "  " + candidate.name() + ": ";
      for (String line : candidate.description()) {
        say(console.err(), lead + line);
        lead = "    ";
      }
    }
    if (agreed) {
      return;
    }
    if (!console.isTerminal()) {
      throw new UsageException("nothing was started: without a terminal to ask on, pass `--yes`");
    }
    console.err().print("Go ahead? [y/N] ");
    console.err().flush();
    try {
      String answer = new BufferedReader(new InputStreamReader(console.in(), UTF_8)).readLine();
      if (answer == null || !answer.strip().matches("(?i)y|yes")) {
        throw new UsageException("nothing was started");
      }
    } catch (IOException e) {
      throw new UsageException("nothing was started: the answer cannot be read", e);
    }
  }

  private static @Nullable Snapshot ask(Candidate candidate, Limits limits, Console console) {
    Consumer<String> progress = step -> say(console.err(), candidate.name() + ": " + step);
    progress.accept("connecting");
    Candidate.Reply reply = candidate.ask(limits, Product.version(), progress);
    List<String> remarks = reply.remarks();
    if (reply.snapshot() != null) {
      remarks.forEach(progress);
    } else {
      console.complain("no snapshot of " + Wording.quote(candidate.name()) + ": " + remarks.get(0));
      remarks.subList(1, remarks.size()).forEach(line -> say(console.err(), "  | " + line));
    }
    return reply.snapshot();
  }

  private static int settle(
      SnapshotFile file, Snapshot fresh, boolean onlyCheck, Wording words, Console console) {
    String name = words.barePath(file.path());
    String size = " (" + Wording.count(fresh.tools().size(), "tool") + ")";
    List<String> changes = file.changesTo(fresh);
    if (changes.isEmpty()) {
      say(console.out(), name + " is up to date" + size);
      return CLEAN;
    }
    if (onlyCheck) {
      say(console.out(), name + " is stale: " + Wording.list(changes));
      return FINDINGS;
    }
    try {
      file.save(fresh);
    } catch (SnapshotFailure e) {
      console.complain(name + " is unchanged: " + e.getMessage());
      return FAILED;
    }
    say(console.out(), "wrote " + name + size + ": " + Wording.list(changes));
    return CLEAN;
  }

  private static void say(PrintStream stream, String line) {
    stream.print(Style.defuse(line) + "\n");
    stream.flush();
  }
}
