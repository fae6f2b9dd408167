import java.util.Scanner;

class Player {
    public static void main(String[] args) {
        Scanner input = new Scanner(System.in);
        int w = input.nextInt();
        int h = input.nextInt();
        int n = input.nextInt();
        int x = input.nextInt();
        int y = input.nextInt();
        int jumpX = w / 2;
        int jumpY = h / 2;

        while (input.hasNext()) {
            String state = input.next();
            switch (state) {
                case "COLDER":
                    if (jumpX != 0) jumpX = -jumpX / 2;
                    else jumpY = -jumpY / 2;
                    break;
                case "SAME":
                    jumpX = 0;
                    break;
                default:
                    break;
            }
            if (jumpX != 0) {
                x = Math.max(0, Math.min(w - 1, x + jumpX));
            } else {
                y = Math.max(0, Math.min(h - 1, y + jumpY));
            }
            System.out.println(x + " " + y);
        }
    }
}
