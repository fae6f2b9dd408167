import java.io.*;

class Player {
    public static void main(String[] a) throws IOException {
        BufferedReader br = new BufferedReader(new InputStreamReader(System.in));
        String[] p = br.readLine().split(" ");
        int w = Integer.parseInt(p[0]);
        int h = Integer.parseInt(p[1]);
        br.readLine();
        p = br.readLine().split(" ");
        int col = Integer.parseInt(p[0]);
        int floor = Integer.parseInt(p[1]);

        int west = 0, east = w - 1, ground = 0, roof = h - 1;

        String line;
        while ((line = br.readLine()) != null) {
            if (line.indexOf('U') >= 0) ground = floor + 1;
            if (line.indexOf('D') >= 0) roof = floor - 1;
            if (line.indexOf('R') >= 0) west = col + 1;
            if (line.indexOf('L') >= 0) east = col - 1;

            col = (west + east) / 2;
            floor = (ground + roof) / 2;
            System.err.println("going to floor " + floor);
            System.out.println(col + " " + floor);
        }
    }
}
