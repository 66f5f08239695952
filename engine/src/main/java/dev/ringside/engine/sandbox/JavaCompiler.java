package dev.ringside.engine.sandbox;

import dev.ringside.engine.base.CqlException;
import java.io.IOException;
import java.io.InputStream;
import java.lang.classfile.Attributes;
import java.lang.classfile.ClassFile;
import java.lang.classfile.ClassTransform;
import java.lang.classfile.CodeModel;
import java.lang.classfile.MethodTransform;
import java.lang.classfile.attribute.StackMapTableAttribute;
import java.lang.constant.ClassDesc;
import java.lang.constant.ConstantDescs;
import java.util.List;
import java.util.Set;
import org.jspecify.annotations.Nullable;

/**
 * Compiles under a meter. A few lines of Java can keep a compiler busy for years, by nested generic
 * calls, or by brackets that it tries to repair, or fill the heap with a constant. So the compiler
 * has a class loader of its own, which adds a step to each method of the classes that such work
 * must pass through.
 */
public final class JavaCompiler {
  /** Gives the class files, or throws an Invalid error. */
  public interface Backend {
    List<byte[]> compile(String source);
  }

  private static final String BACKEND = "dev.ringside.engine.sandbox.Ecj";
  private static final String INTERNALS = "org.eclipse.jdt.internal.compiler.";
  private static final Set<String> METERED =
      Set.of(
          "lookup.BoundSet",
          "lookup.TypeSystem",
          "lookup.ParameterizedTypeBinding",
          "lookup.BlockScope",
          "impl.StringConstant",
          "flow.FlowContext",
          "codegen.BranchLabel",
          "parser.RecoveredElement",
          "parser.RecoveredBlock",
          "parser.diagnose.LexStream");

  private static final ScopedValue<Meter> METER = ScopedValue.newInstance();

  /** Like any class, the compiler is loaded once for the process. */
  private static @Nullable Backend backend;

  private JavaCompiler() {}

  static List<byte[]> compile(JavaSource source, Meter meter) {
    try {
      return ScopedValue.where(METER, meter).call(() -> backend().compile(source.text()));
    } catch (Meter.Overrun | StackOverflowError | OutOfMemoryError e) {
      // It may have been stopped while a class of its own was being initialized.
      forget();
      throw CqlException.invalid(SandboxMessage.TOO_COMPLEX.of());
    }
  }

  /** For the compiler's own code. */
  public static void step() {
    Meter meter = METER.get();
    meter.step(16);
    meter.lookAtMemory();
  }

  private static synchronized Backend backend() {
    if (backend == null) {
      try {
        backend =
            new Loader()
                .loadClass(BACKEND)
                .asSubclass(Backend.class)
                .getConstructor()
                .newInstance();
      } catch (ReflectiveOperationException e) {
        throw new LinkageError(BACKEND, e);
      }
    }
    return backend;
  }

  private static synchronized void forget() {
    backend = null;
  }

  private static final class Loader extends ClassLoader {
    Loader() {
      super(JavaCompiler.class.getClassLoader());
    }

    @Override
    protected synchronized Class<?> loadClass(String name, boolean resolve)
        throws ClassNotFoundException {
      if (!name.startsWith("org.eclipse.jdt.") && !name.equals(BACKEND)) {
        return super.loadClass(name, resolve);
      }
      Class<?> loaded = findLoadedClass(name);
      return loaded == null ? define(name) : loaded;
    }

    private Class<?> define(String name) throws ClassNotFoundException {
      try (InputStream in = getResourceAsStream(name.replace('.', '/') + ".class")) {
        if (in == null) {
          throw new ClassNotFoundException(name);
        }
        byte[] bytes =
            METERED.contains(name.replace(INTERNALS, ""))
                ? withSteps(in.readAllBytes())
                : in.readAllBytes();
        return defineClass(name, bytes, 0, bytes.length);
      } catch (IOException e) {
        throw new ClassNotFoundException(name, e);
      }
    }

    /** The stack maps are kept, since making them anew would need the classes that they name. */
    private static byte[] withSteps(byte[] bytes) {
      ClassFile files =
          ClassFile.of(
              ClassFile.StackMapsOption.DROP_STACK_MAPS, ClassFile.DebugElementsOption.DROP_DEBUG);
      MethodTransform stepFirst =
          (method, element) -> {
            if (element instanceof CodeModel model) {
              method.withCode(code -> {
                code.invokestatic(
                    ClassDesc.of(JavaCompiler.class.getName()), "step", ConstantDescs.MTD_void);
                model.forEach(code);
                model
                    .findAttribute(Attributes.stackMapTable())
                    .ifPresent(frames -> code.with(StackMapTableAttribute.of(frames.entries())));
              });
            } else {
              method.with(element);
            }
          };
      return files.transformClass(
          files.parse(bytes), ClassTransform.transformingMethods(stepFirst));
    }
  }
}
