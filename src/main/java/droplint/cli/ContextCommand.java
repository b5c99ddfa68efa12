package droplint.cli;

import droplint.client.Crash;
import droplint.client.Delivery;
import droplint.client.Loader;
import droplint.report.Context;
import droplint.report.ContextJson;
import droplint.report.ContextText;
import droplint.report.Style;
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
    Workspace workspace = setup.launch().workspace();
    Delivery delivery =
        Loader.load(setup.launch(), Objects.requireNonNullElse(arguments.value("prompt"), ""));
    List<Path> touched = new ArrayList<>();
    for (String written : arguments.values("touch")) {
      touched.add(workspace.placeOf(arguments.toPath(written)));
    }
    var context =
        new Context(
            delivery,
            touched,
            List.copyOf(workspace.unchecked()),
            setup.wording(),
            setup.releaseSource());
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
}
