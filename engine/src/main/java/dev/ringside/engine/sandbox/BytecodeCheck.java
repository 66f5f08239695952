package dev.ringside.engine.sandbox;

import dev.ringside.engine.base.CqlException;
import java.lang.classfile.Attributes;
import java.lang.classfile.ClassFile;
import java.lang.classfile.ClassModel;
import java.lang.classfile.CodeElement;
import java.lang.classfile.Instruction;
import java.lang.classfile.MethodModel;
import java.lang.classfile.Opcode;
import java.lang.classfile.attribute.CodeAttribute;
import java.lang.classfile.instruction.ExceptionCatch;
import java.lang.classfile.instruction.FieldInstruction;
import java.lang.classfile.instruction.InvokeDynamicInstruction;
import java.lang.classfile.instruction.InvokeInstruction;
import java.lang.classfile.instruction.MonitorInstruction;
import java.util.List;
import java.util.stream.Stream;
import org.jspecify.annotations.Nullable;

/**
 * Refuses a compiled body unless it is one method that calls only what the {@link AllowList} has.
 * Nothing of a body that passes runs when its class is loaded or made, and it cannot call itself.
 */
final class BytecodeCheck {
  /** It loads this, calls its superclass's constructor, and returns. */
  private static final int EMPTY_CONSTRUCTOR = 3;

  private BytecodeCheck() {}

  static ClassModel check(List<byte[]> classFiles) {
    ClassModel model = ClassFile.of().parse(classFiles.getFirst());
    List<String> methods =
        model.methods().stream().map(method -> method.methodName().stringValue()).toList();
    if (classFiles.size() > 1
        || !model.fields().isEmpty()
        || !methods.equals(List.of("<init>", "call$", JavaSource.METHOD))
        || code(model.methods().getFirst())
                .elementStream()
                .filter(Instruction.class::isInstance)
                .count()
            != EMPTY_CONSTRUCTOR) {
      throw CqlException.invalid(SandboxMessage.DECLARES_MEMBER.of());
    }
    CodeAttribute body = code(model.methods().getLast());
    List<String> refused =
        body.elementStream()
            .flatMap(element -> Stream.ofNullable(fault(element, body)))
            .distinct()
            .toList();
    if (!refused.isEmpty()) {
      throw CqlException.invalid(SandboxMessage.NOT_ALLOWED.of(refused));
    }
    return model;
  }

  private static CodeAttribute code(MethodModel method) {
    return method
        .findAttribute(Attributes.code())
        .orElseThrow(() -> CqlException.invalid(SandboxMessage.DECLARES_MEMBER.of()));
  }

  private static @Nullable String fault(CodeElement element, CodeAttribute body) {
    return switch (element) {
      case InvokeInstruction call when AllowList.permit(call) == null -> {
        String owner = call.owner().asInternalName().replace('/', '.');
        yield call.name().equalsString("<init>")
            ? "new " + owner + "()"
            : owner + "." + call.name() + "()";
      }
      case FieldInstruction field when !isReadable(field) ->
          field.owner().asInternalName().replace('/', '.') + "." + field.name();
      case MonitorInstruction _ -> "synchronized";
      case InvokeDynamicInstruction _ -> "::";
      // An exception must lead forwards, or it would make a loop that has no step in it.
      case ExceptionCatch handler
          when body.labelToBci(handler.handler()) < body.labelToBci(handler.tryEnd()) ->
          "catch";
      default -> null;
    };
  }

  private static boolean isReadable(FieldInstruction field) {
    return field.opcode() == Opcode.GETSTATIC
        ? AllowList.has(field.owner().asInternalName())
        : field.opcode() == Opcode.GETFIELD && field.name().equalsString("udfContext");
  }
}
