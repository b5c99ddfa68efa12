package droplint.cli;

import droplint.client.Delivery;
import droplint.client.Launch;
import droplint.client.Loader;
import droplint.client.Release;
import droplint.live.verify.Allowance;
import droplint.live.verify.Refusal;
import droplint.live.verify.Request;
import droplint.live.verify.Verdict;
import droplint.live.verify.Verifier;
import droplint.report.Style;
import droplint.syntax.JsonWriter;
import droplint.workspace.Failures;
import droplint.workspace.Workspace;
import java.io.IOException;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.List;
import org.apache.commons.cli.Option;
import org.jspecify.annotations.Nullable;

/** {@code lint verify}: compares the model with what the installed client sends. */
final class VerifyCommand implements Command {
  @Override
  public List<Option> options() {
    return List.of(
        Arguments.valued("claude"),
        Arguments.valued("format"),
        Arguments.valued("save-request"),
        Arguments.flag("run-hooks"),
        Arguments.flag("run-mcp"));
  }

  @Override
  public int run(Arguments arguments, Console console) {
    boolean asJson = arguments.choice("format", List.of("text", "json")).equals("json");
    Style style = Colors.style(arguments, console);
    if (arguments.has("project-only")) {
      throw new UsageException("the real client cannot be held to `--project-only`");
    }
    Setup setup = Setup.open(arguments, console, arguments.folder());
    Verifier.Observation seen = observe(arguments, console, setup.launch());
    save(seen.request(), arguments.path("save-request"));
    Delivery delivery = Loader.load(launchToPredict(arguments, setup, seen.request()), "");
    if (!delivery.crashes().isEmpty()) {
      delivery.crashes().forEach(crash -> console.complain(crash.describe()));
      return FAILED;
    }
    Verdict verdict = seen.verdictOn(delivery);
    console.out().print(asJson ? VerdictReport.json(verdict) : VerdictReport.text(verdict, style));
    return verdict.agrees() ? CLEAN : FINDINGS;
  }

  private static Verifier.Observation observe(Arguments arguments, Console console, Launch launch) {
    Path client = client(arguments, launch.workspace());
    var allowance = new Allowance(arguments.has("run-hooks"), arguments.has("run-mcp"));
    try (var verifier = new Verifier()) {
      return verifier.observe(launch, client, console.environment(), allowance);
    } catch (Refusal e) {
      throw new UsageException("cannot verify: " + e.getMessage(), e);
    } catch (IOException e) {
      throw new UsageException("cannot verify with " + client + ": " + e.getMessage(), e);
    }
  }

  private static Path client(Arguments arguments, Workspace workspace) {
    Path named = arguments.path("claude");
    if (named != null && !(workspace.isFile(named) && workspace.isExecutable(named))) {
      throw new UsageException("`" + arguments.value("claude") + "` is not an executable file");
    }
    Path client = named != null ? named : Verifier.clientOnPath(workspace);
    if (client == null) {
      throw new UsageException("there is no `claude` on PATH; name one with `--claude PATH`");
    }
    return client;
  }

  /** Unless the user has chosen a release, the prediction is for the one that answered. */
  private static Launch launchToPredict(Arguments arguments, Setup setup, Request request) {
    Launch launch = setup.launch();
    Release answered = request.release();
    boolean isChosen = arguments.has("claude-version") || setup.configuration().release() != null;
    return isChosen || answered == null
        ? launch
        : Launch.of(launch.workspace(), launch.folder(), answered, launch.model());
  }

  private static void save(Request request, @Nullable Path file) {
    if (file == null) {
      return;
    }
    try {
      Files.writeString(file, JsonWriter.pretty(request.body()));
    } catch (IOException e) {
      throw new UsageException("cannot write " + file + ": " + Failures.describe(e), e);
    }
  }
}
