package org.kibitz.testing;

import java.nio.file.Files;
import java.nio.file.Path;
import org.testcontainers.DockerClientFactory;

/** Whether tests can use Testcontainers. */
public final class Docker {
    private Docker() {}

    /** Looks for a configured engine first, since Testcontainers takes seconds to find that there is none. */
    public static boolean runs() {
        boolean configured = System.getenv("DOCKER_HOST") != null
                || Files.exists(Path.of("/var/run/docker.sock"))
                || Files.exists(Path.of(System.getProperty("user.home"), ".docker", "run", "docker.sock"));
        return configured && DockerClientFactory.instance().isDockerAvailable();
    }
}
