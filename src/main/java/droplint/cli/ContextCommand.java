package droplint.cli;

import droplint.client.Crash;
import droplint.client.Delivery;
import droplint.client.Launch;
import droplint.client.Loader;
import droplint.report.Context;
import droplint.report.ContextJson;
import droplint.report.ContextText;
import droplint.report.Style;
import droplint.rules.Wording;
import droplint.workspace.Workspace;
import java.nio.file.Path;
import java.util.ArrayList;
import java.util.List;
import java.util.Objects;
import org.apache.commons.cli.Option;

/** {@code lint context}: what reaches the model when Claude Code is started in a folder. */
final class ContextCommand implements Command {
  @Override
  public List<Option> options() {
    return List.of(
        Arguments.valued("format"),
        Arguments.valued("touch"),
        Arguments.valued("prompt"),
        Arguments.flag("all"));
  }

  @Override
  public int run(Arguments arguments, Console console) {
    boolean asJson = arguments.choice("format", List.of("text", "json")).equals("json");
    Style style = Colors.style(arguments, console);
    Setup setup = Setup.open(arguments, console, arguments.folder());
    Context context =
        setup.launch().eagerly(launch -> predict(launch, arguments, setup.releaseSource()));
    Delivery delivery = context.delivery();
    console
        .out()
        .print(
            asJson
                ? ContextJson.render(context)
                : new ContextText(context, style, arguments.has("all")).render());
    for (Crash crash : delivery.crashes()) {
      console.complain(crash.describe());
    }
    return delivery.crashes().isEmpty() ? CLEAN : FAILED;
  }

  private static Context predict(Launch launch, Arguments arguments, String releaseSource) {
    Workspace workspace = launch.workspace();
    Delivery delivery =
        Loader.load(launch, Objects.requireNonNullElse(arguments.value("prompt"), ""));
    List<Path> touched = new ArrayList<>();
    for (String written : arguments.values("touch")) {
      touched.add(workspace.placeOf(arguments.toPath(written)));
    }
    return new Context(
        delivery, touched, List.copyOf(workspace.unchecked()), Wording.of(launch), releaseSource);
  }
}
