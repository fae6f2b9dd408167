import java.util.Scanner;

class Player {
    public static void main(String[] args) {
        Scanner sc = new Scanner(System.in);
        int W = sc.nextInt();
        int H = sc.nextInt();
        int N = sc.nextInt();
        int x = sc.nextInt();
        int y = sc.nextInt();
        int minX = 0;
        int minY = 0;
        int maxX = W - 1;
        int maxY = H - 1;

        while (sc.hasNext()) {
            String dir = sc.next();
            String first = dir.substring(0, 1);
            String last = dir.substring(dir.length() - 1);
            if (first == "U") {
                maxY = y - 1;
            } else if (first == "D") {
                minY = y + 1;
            }
            if (last == "L") {
                maxX = x - 1;
            } else if (last == "R") {
                minX = x + 1;
            }
            x = minX + (maxX - minX) / 2;
            y = minY + (maxY - minY) / 2;
            System.out.println(x + " " + y);
        }
    }
}
