// Keeps the suspect windows in a java.awt.Rectangle and trims it letter by letter.
// twins: bat/area centerX/centerY
import java.awt.Point;
import java.awt.Rectangle;
import java.util.Scanner;

class Player {

    public static void main(String[] args) {
        Scanner in = new Scanner(System.in);
        int width = in.nextInt();
        int height = in.nextInt();
        in.nextInt();
        Point bat = new Point(in.nextInt(), in.nextInt());
        Rectangle area = new Rectangle(0, 0, width, height);

        while (in.hasNext()) {
            String bombDir = in.next();
            for (char letter : bombDir.toCharArray()) {
                Rectangle side = switch (letter) {
                    case 'U' -> new Rectangle(0, 0, width, bat.y);
                    case 'D' -> new Rectangle(0, bat.y + 1, width, height);
                    case 'L' -> new Rectangle(0, 0, bat.x, height);
                    default -> new Rectangle(bat.x + 1, 0, width, height);
                };
                area = area.intersection(side);
            }
            if (bombDir.equals("U") || bombDir.equals("D")) {
                area = area.intersection(new Rectangle(bat.x, 0, 1, height));
            } else if (bombDir.equals("L") || bombDir.equals("R")) {
                area = area.intersection(new Rectangle(0, bat.y, width, 1));
            }
            int centerX = area.x + area.width / 2;
            int centerY = area.y + area.height / 2;
            bat.move(centerX, centerY);
            System.out.println(bat.x + " " + bat.y);
        }
    }
}
