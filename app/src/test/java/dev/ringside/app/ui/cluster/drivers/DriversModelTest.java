package dev.ringside.app.ui.cluster.drivers;

import static org.assertj.core.api.Assertions.assertThat;
import static org.assertj.core.api.Assertions.assertThatThrownBy;

import dev.ringside.app.ui.Windowless;
import java.io.IOException;
import java.net.ConnectException;
import java.net.InetAddress;
import java.net.ServerSocket;
import java.net.Socket;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.api.extension.RegisterExtension;

class DriversModelTest {
  @RegisterExtension final Windowless app = new Windowless();

  @Test
  void aTakenPortIsNamedAndAFreeOneListensOnlyWhileSwitchedOn() throws IOException {
    DriversModel model = new DriversModel(app.scope, Runnable::run);
    InetAddress loopback = InetAddress.getLoopbackAddress();
    // Below the ports that the system gives to clients, and apart from other runs of this test.
    int port = 24001 + (int) (ProcessHandle.current().pid() % 500) * 4;
    try (var _ = new ServerSocket(port, 1, loopback)) {
      model.port().set(Integer.toString(port));
      model.wanted().set(true);
      app.await(
          () -> assertThat(model.failure().getValue().text()).contains(Integer.toString(port)));
      assertThat(model.wanted().get()).isFalse();
    }
    model.wanted().set(true);
    app.await(() -> assertThat(model.snippet()).contains("port=" + port));
    new Socket(loopback, port).close();
    model.wanted().set(false);
    app.await(() -> assertThat(model.listening().getValue()).isFalse());
    assertThatThrownBy(() -> new Socket(loopback, port).close())
        .isInstanceOf(ConnectException.class);
  }
}
