import java.io.IOException;
import java.net.InetAddress;
import java.net.Socket;
import java.nio.charset.StandardCharsets;
import java.util.Date;
import java.util.Properties;
import org.quartz.Job;
import org.quartz.JobBuilder;
import org.quartz.JobExecutionContext;
import org.quartz.JobExecutionException;
import org.quartz.Scheduler;
import org.quartz.SimpleScheduleBuilder;
import org.quartz.TriggerBuilder;
import org.quartz.impl.StdSchedulerFactory;

/**
 * Quartz, sending triggers to the benchmark's sink. It prints the second of its first burst, and runs until
 * it is killed. Arguments: SINK_PORT JOBS PERIOD_SECONDS BURSTS. Its store is in RAM, or in the PostgreSQL
 * that the properties `database` and `password` name.
 */
public class QuartzPeer {
    private static int sinkPort;

    /** Each worker keeps a plain socket open, so that no HTTP library is in Quartz's figures. */
    public static class SendTrigger implements Job {
        private static final ThreadLocal<Socket> CONNECTION = new ThreadLocal<>();

        @Override
        public void execute(JobExecutionContext context) throws JobExecutionException {
            String body = "{\"jobId\":" + context.getJobDetail().getKey().getName()
                + ",\"executorHandler\":\"noop\",\"logId\":1,\"logDateTime\":"
                + context.getScheduledFireTime().getTime() + "}";
            String request = "POST /run HTTP/1.1\r\nHost: 127.0.0.1\r\nContent-Length: " + body.length()
                + "\r\n\r\n" + body;
            try {
                Socket socket = connection();
                socket.getOutputStream().write(request.getBytes(StandardCharsets.US_ASCII));
                // The sink's reply is short, and written in one piece.
                if (socket.getInputStream().read(new byte[256]) < 0) {
                    throw new IOException("the sink closed the connection");
                }
            } catch (IOException error) {
                throw new JobExecutionException(error);
            }
        }

        private static Socket connection() throws IOException {
            if (CONNECTION.get() == null) {
                Socket socket = new Socket(InetAddress.getLoopbackAddress(), sinkPort);
                socket.setTcpNoDelay(true);
                CONNECTION.set(socket);
            }
            return CONNECTION.get();
        }
    }

    private static void storeInPostgresql(Properties settings, String url) {
        String store = "org.quartz.jobStore.";
        settings.setProperty(store + "class", "org.quartz.impl.jdbcjobstore.JobStoreTX");
        settings.setProperty(store + "driverDelegateClass", "org.quartz.impl.jdbcjobstore.PostgreSQLDelegate");
        settings.setProperty(store + "acquireTriggersWithinLock", "true");
        settings.setProperty(store + "dataSource", "bench");
        String source = "org.quartz.dataSource.bench.";
        settings.setProperty(source + "provider", "hikaricp");
        settings.setProperty(source + "driver", "org.postgresql.Driver");
        settings.setProperty(source + "URL", url);
        settings.setProperty(source + "user", "tickring");
        settings.setProperty(source + "password", System.getProperty("password"));
        settings.setProperty(source + "maxConnections", "20");
    }

    public static void main(String[] args) throws Exception {
        sinkPort = Integer.parseInt(args[0]);
        int jobs = Integer.parseInt(args[1]);
        int period = Integer.parseInt(args[2]);
        int bursts = Integer.parseInt(args[3]);

        Properties settings = new Properties();
        settings.setProperty("org.quartz.threadPool.threadCount", "100");
        settings.setProperty("org.quartz.scheduler.batchTriggerAcquisitionMaxCount", "100");
        String database = System.getProperty("database");
        if (database != null) {
            storeInPostgresql(settings, database);
        }
        Scheduler scheduler = new StdSchedulerFactory(settings).getScheduler();

        long firstSecond = System.currentTimeMillis() / 1000 + 3 + jobs / (database == null ? 10_000 : 200);
        SimpleScheduleBuilder schedule = SimpleScheduleBuilder.repeatSecondlyForTotalCount(bursts, period)
            .withMisfireHandlingInstructionIgnoreMisfires();
        for (int job = 1; job <= jobs; job++) {
            scheduler.scheduleJob(
                JobBuilder.newJob(SendTrigger.class).withIdentity(Integer.toString(job)).build(),
                TriggerBuilder.newTrigger().startAt(new Date(firstSecond * 1000)).withSchedule(schedule).build());
        }
        scheduler.start();
        System.out.println(firstSecond);
    }
}
