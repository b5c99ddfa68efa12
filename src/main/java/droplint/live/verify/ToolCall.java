package droplint.live.verify;

/**
 * One scripted turn of the model.
 *
 * @param input the tool's arguments, as JSON
 */
public record ToolCall(String tool, String input) {}
