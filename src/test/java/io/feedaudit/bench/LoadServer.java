package io.feedaudit.bench;

import static java.nio.charset.StandardCharsets.ISO_8859_1;

import java.io.IOException;
import java.io.UncheckedIOException;
import java.net.InetSocketAddress;
import java.nio.ByteBuffer;
import java.nio.channels.SelectionKey;
import java.nio.channels.Selector;
import java.nio.channels.ServerSocketChannel;
import java.nio.channels.SocketChannel;
import java.util.ArrayList;
import java.util.Comparator;
import java.util.HashMap;
import java.util.List;
import java.util.Map;
import java.util.PriorityQueue;
import java.util.Random;

/** Serves a load on one thread, so that it takes little from what is measured. Each host has its own loopback address. */
final class LoadServer implements AutoCloseable {
    private static final byte[] NO_BODY = new byte[0];
    private static final Page UNKNOWN = new Page("404 Not Found", ByteBuffer.wrap(NO_BODY), 0);
    final List<String> urls = new ArrayList<>();
    /** How many of the addresses give a feed. */
    int working;
    /** The sum of the servers' delays. */
    long delayMillis;

    private final Map<String, Page> pages = new HashMap<>();
    private final PriorityQueue<Due> due = new PriorityQueue<>(Comparator.comparingLong(Due::nanos));
    private final Selector selector = Selector.open();
    private final Thread thread = new Thread(this::serve);
    private volatile boolean closed;

    private record Page(String status, ByteBuffer body, long delayMillis) {}

    private record Due(long nanos, SelectionKey key) {}

    LoadServer(Load load) throws IOException {
        List<String> hosts = new ArrayList<>();
        for (int n = 0; n < load.hosts(); n++) {
            InetSocketAddress address = new InetSocketAddress("127.9." + n / 250 + "." + (n % 250 + 1), 0);
            ServerSocketChannel server = ServerSocketChannel.open().bind(address);
            server.configureBlocking(false).register(selector, SelectionKey.OP_ACCEPT);
            hosts.add(
                    "http://" + address.getHostString() + ":" + server.socket().getLocalPort());
        }
        Random random = new Random(1);
        List<byte[]> bodies = Corpus.bodies(random);
        List<Integer> places = load.hostOfEachFeed(random);
        for (int n = 0; n < load.feeds(); n++) {
            urls.add(hosts.get(places.get(n)) + "/" + n);
            addFeed("/" + n, load, bodies.get(random.nextInt(bodies.size())), random);
        }
        thread.start();
    }

    @Override
    public void close() throws IOException {
        closed = true;
        selector.wakeup();
        try {
            thread.join();
        } catch (InterruptedException stopped) {
            Thread.currentThread().interrupt();
        }
        for (SelectionKey key : selector.keys()) {
            key.channel().close();
        }
        selector.close();
    }

    /** Of a hundred addresses about seven are dead and ten have moved. */
    private void addFeed(String path, Load load, byte[] body, Random random) {
        double draw = load.feeds() == 1 ? 1 : random.nextDouble();
        long delay = (long)
                Math.min(Load.TIMEOUT_SECONDS * 500, load.medianDelayMillis() * Math.exp(0.7 * random.nextGaussian()));
        Page feed = new Page("200 OK\r\nContent-Type: application/xml\r\nETag: \"1\"", ByteBuffer.wrap(body), delay);
        if (draw < load.hanging()) {
            delay = load.timeoutSeconds() * 1000L;
        } else if (draw < 0.07) {
            pages.put(path, new Page("404 Not Found", ByteBuffer.wrap(NO_BODY), delay));
        } else {
            working++;
            pages.put(path + ".xml", feed);
            pages.put(
                    path,
                    draw < 0.17
                            ? new Page("301 Moved\r\nLocation: " + path + ".xml", ByteBuffer.wrap(NO_BODY), 0)
                            : feed);
        }
        delayMillis += delay;
    }

    private void serve() {
        ByteBuffer buffer = ByteBuffer.allocate(8192);
        try {
            while (!closed) {
                selector.select(
                        key -> handle(key, buffer),
                        due.isEmpty() ? 0 : Math.max(1, (due.peek().nanos() - System.nanoTime()) / 1_000_000));
                while (!due.isEmpty() && due.peek().nanos() - System.nanoTime() <= 0) {
                    SelectionKey key = due.remove().key();
                    if (key.isValid()) {
                        key.interestOps(SelectionKey.OP_WRITE);
                    }
                }
            }
        } catch (IOException broken) {
            throw new UncheckedIOException(broken);
        }
    }

    private void handle(SelectionKey key, ByteBuffer buffer) {
        try {
            if (key.channel() instanceof ServerSocketChannel server) {
                server.accept().configureBlocking(false).register(selector, SelectionKey.OP_READ);
            } else if (key.isWritable()) {
                ByteBuffer[] answer = (ByteBuffer[]) key.attachment();
                ((SocketChannel) key.channel()).write(answer);
                key.interestOps(
                        answer[0].hasRemaining() || answer[1].hasRemaining()
                                ? SelectionKey.OP_WRITE
                                : SelectionKey.OP_READ);
            } else if (((SocketChannel) key.channel()).read(buffer.clear()) < 0) {
                key.channel().close();
            } else {
                answer(key, ISO_8859_1.decode(buffer.flip()).toString());
            }
        } catch (IOException hungUp) {
            hangUp(key);
        }
    }

    /** On loopback a request arrives in one piece. A listed path without a page never answers, and the search gets a 404. */
    private void answer(SelectionKey key, String request) {
        if (!request.startsWith("GET ")) { // The search also tries https, which these hosts lack.
            hangUp(key);
            return;
        }
        String path = request.split(" ", 3)[1];
        Page page = pages.getOrDefault(path, path.matches("/\\d+") ? null : UNKNOWN);
        if (page != null) {
            boolean unchanged = request.contains("If-None-Match");
            String head = "HTTP/1.1 "
                    + (unchanged
                            ? "304 Not Modified"
                            : page.status() + "\r\nContent-Length: "
                                    + page.body().capacity()) + "\r\n\r\n";
            key.attach(new ByteBuffer[] {
                ByteBuffer.wrap(head.getBytes(ISO_8859_1)),
                unchanged ? ByteBuffer.wrap(NO_BODY) : page.body().duplicate()
            });
            due.add(new Due(System.nanoTime() + page.delayMillis() * 1_000_000, key));
        }
    }

    private static void hangUp(SelectionKey key) {
        try {
            key.channel().close();
        } catch (IOException expected) { // It is gone either way.
        }
    }
}
