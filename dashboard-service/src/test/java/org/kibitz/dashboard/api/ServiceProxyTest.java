package org.kibitz.dashboard.api;

import static org.assertj.core.api.Assertions.assertThat;

import java.net.InetAddress;
import java.net.UnknownHostException;
import org.junit.jupiter.api.Test;

class ServiceProxyTest {
    @Test
    void oneInstanceIsChosenInWhateverOrderTheyAreNamed() throws UnknownHostException {
        InetAddress low = InetAddress.getByName("127.0.0.9");
        InetAddress high = InetAddress.getByName("127.0.0.200");
        InetAddress six = InetAddress.getByName("::1");
        assertThat(ServiceProxy.first(six, high, low)).isEqualTo("127.0.0.9");
        assertThat(ServiceProxy.first(low, high, six)).isEqualTo("127.0.0.9");
    }
}
