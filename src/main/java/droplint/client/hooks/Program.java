package droplint.client.hooks;

import droplint.client.ClientData;
import droplint.syntax.ShellWord;
import droplint.workspace.PathText;
import java.nio.file.Path;
import java.util.ArrayList;
import java.util.List;
import org.jspecify.annotations.Nullable;

/** What a hook's command is seen to run and to print. It is empty for other types of hook. */
final class Program {
  /**
   * One text that runs.
   *
   * @param underSh whether {@code /bin/sh} reads it
   */
  record Piece(Code code, boolean underSh) {}

  /**
   * A script that the command itself names.
   *
   * @param written the word's value; empty if that is not known
   * @param path null if it is not known
   * @param relative whether the path starts at the session's current folder
   * @param optional whether the command tests for it, prepares it, or has another to fall back on
   */
  record Call(
      Code code,
      Invocation invocation,
      String written,
      @Nullable Path path,
      boolean relative,
      boolean optional) {}

  final List<Piece> pieces = new ArrayList<>();
  final List<Call> calls = new ArrayList<>();
  final Printout printout;

  Program(Printout printout) {
    this.printout = printout;
  }

  /** The first script's file name, or empty. Unlike an argument, it holds no secret. */
  String scriptName(ClientData data) {
    for (Call call : calls) {
      ShellWord target = call.invocation().target(data);
      String name = (target != null ? target : call.invocation().word()).fileName();
      if (name.isEmpty() && call.path() != null) {
        name = PathText.name(call.path());
      }
      if (!name.isEmpty()) {
        return name.split(" ", 2)[0];
      }
    }
    return "";
  }

  /** Whether some piece exits with 2 or states a refusal. */
  boolean visiblyBlocks() {
    for (Piece piece : pieces) {
      if (piece.code().refusals().exitsWithTwo() || piece.code().refusals().decides()) {
        return true;
      }
    }
    return false;
  }

  boolean mentions(String text) {
    for (Piece piece : pieces) {
      if (piece.code().text.contains(text)) {
        return true;
      }
    }
    return false;
  }
}
