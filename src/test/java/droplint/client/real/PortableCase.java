package droplint.client.real;

import com.fasterxml.jackson.databind.ObjectMapper;
import droplint.testing.Case;
import java.io.IOException;
import java.io.Serializable;

/** A case in a form that a {@link Jail.Task} can capture. */
public record PortableCase(String file, String spec, String release, String expected)
    implements Serializable {
  public static PortableCase of(Case one) {
    return new PortableCase(
        one.file(), one.spec().toString(), one.release(), one.expected().toString());
  }

  public Case unpack() throws IOException {
    var json = new ObjectMapper();
    return new Case(file, json.readTree(spec), release, json.readTree(expected));
  }
}
