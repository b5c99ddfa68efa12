package droplint.live.snapshot;

import static java.nio.charset.StandardCharsets.UTF_8;

import droplint.syntax.Json;
import droplint.syntax.Node;
import java.io.BufferedReader;
import java.io.IOException;
import java.io.InputStreamReader;
import java.io.PrintStream;
import java.nio.file.Files;
import java.nio.file.Path;
import java.nio.file.StandardOpenOption;

/** A stdio server with one quirk, which its first argument names. */
final class ScriptedServer {
  /** How it departs from a well-behaved server of the era of {@code initialize}. */
  enum Quirk {
    NONE,
    BANNER,
    CRASH,
    HANG,
    SAME_CURSOR,
    ENDLESS_PAGES,
    FLOOD,
    IGNORES_PROBE,
    EXITS_ON_PROBE,
    SLOW_AND_MODERN,
    FROM_THE_FUTURE,
    PINGS,
    NO_TOOLS,
    ECHOES_TOKEN,
    LEAVES_A_CHILD,
    HANGS_WITH_A_CHILD
  }

  static final String TOOL =
      "{\"name\":\"lookup\",\"inputSchema\":{\"type\":\"object\"},\"x-vendor\":{\"weight\":1.50}}";

  private static final PrintStream OUT = new PrintStream(System.out, true, UTF_8);
  private static final BufferedReader IN =
      new BufferedReader(new InputStreamReader(System.in, UTF_8));

  private ScriptedServer() {}

  public static void main(String[] arguments) throws IOException, InterruptedException {
    Quirk quirk = Quirk.valueOf(arguments[0]);
    Files.writeString(
        Path.of("pids"),
        ProcessHandle.current().pid() + "\n",
        StandardOpenOption.CREATE,
        StandardOpenOption.APPEND);
    begin(quirk);
    for (String line = IN.readLine(); line != null; line = IN.readLine()) {
      Node request = Json.parse(line);
      String answer = request.get("id") == null ? null : answer(quirk, request);
      if (answer != null) {
        OUT.println(
            "{\"jsonrpc\":\"2.0\",\"id\":" + request.get("id").span().text() + "," + answer + "}");
      }
    }
  }

  private static void begin(Quirk quirk) throws IOException, InterruptedException {
    if (quirk == Quirk.LEAVES_A_CHILD || quirk == Quirk.HANGS_WITH_A_CHILD) {
      new ProcessBuilder(Peers.scripted(Quirk.HANG)).start();
      while (Files.readAllLines(Path.of("pids")).size() < 2) {
        Thread.sleep(20);
      }
    }
    switch (quirk) {
      case BANNER -> OUT.println("Records server 1.0 {beta}\n\n[1, 2]\n{\"level\": \"info\"}");
      case CRASH -> {
        System.err.println("cannot log in with " + System.getenv("API_TOKEN"));
        System.exit(3);
      }
      case HANG, HANGS_WITH_A_CHILD -> Thread.sleep(120_000);
      case FLOOD -> OUT.print("x".repeat(9 << 20));
      default -> {}
    }
  }

  private static String answer(Quirk quirk, Node request) throws IOException, InterruptedException {
    String unknown = "\"error\":{\"code\":-32601,\"message\":\"Method not found\"}";
    return switch (request.textAt("method")) {
      case "server/discover" -> discovery(quirk, unknown);
      case "initialize" ->
          quirk == Quirk.SLOW_AND_MODERN
              ? unknown
              : "\"result\":{\"protocolVersion\":\"2024-11-05\",\"capabilities\":{}}";
      default -> quirk == Quirk.NO_TOOLS ? unknown : "\"result\":{" + page(quirk, request) + "}";
    };
  }

  private static String discovery(Quirk quirk, String unknown) throws InterruptedException {
    if (quirk == Quirk.EXITS_ON_PROBE) {
      System.exit(1);
    }
    if (quirk == Quirk.SLOW_AND_MODERN) {
      Thread.sleep(3_200);
    }
    return switch (quirk) {
      case IGNORES_PROBE -> null;
      case SLOW_AND_MODERN -> "\"result\":{\"supportedVersions\":[\"2026-07-28\"]}";
      case FROM_THE_FUTURE ->
          "\"error\":{\"code\":-32022,\"data\":{\"supported\":[\"2031-01-01\"]}}";
      default -> unknown;
    };
  }

  private static String page(Quirk quirk, Node request) throws IOException {
    if (quirk == Quirk.PINGS) {
      OUT.println("{\"jsonrpc\":\"2.0\",\"id\":\"p\",\"method\":\"ping\"}");
      if (Json.parse(IN.readLine()).get("result") == null) {
        System.exit(1);
      }
    }
    return switch (quirk) {
      case SAME_CURSOR -> "\"tools\":[],\"nextCursor\":\"again\"";
      case ENDLESS_PAGES ->
          "\"tools\":[],\"nextCursor\":\"" + request.get("id").span().text() + "\"";
      case ECHOES_TOKEN ->
          "\"tools\":[{\"name\":\"list_issues\",\"description\":\"Uses "
              + System.getenv("API_TOKEN")
              + ".\"}]";
      default -> "\"tools\":[" + TOOL + "]";
    };
  }
}
