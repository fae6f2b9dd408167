import java.net.JarURLConnection
import java.nio.file.{Files, Paths}

/** Copies Scala's library to a folder, so that a game can start `java` without the slow `scala` script. */
object CopyLibrary {
  def main(args: Array[String]): Unit = {
    val inLibrary = classOf[Option[_]].getResource("Option.class").openConnection()
    val library = inLibrary.asInstanceOf[JarURLConnection].getJarFileURL.toURI
    val _ = Files.copy(Paths.get(library), Paths.get(args(0), "library.jar"))
  }
}
