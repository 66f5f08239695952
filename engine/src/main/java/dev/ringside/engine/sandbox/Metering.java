package dev.ringside.engine.sandbox;

import static java.lang.constant.ConstantDescs.CD_Object;
import static java.lang.constant.ConstantDescs.CD_int;
import static java.lang.constant.ConstantDescs.CD_void;
import static java.util.Objects.requireNonNull;

import dev.ringside.engine.base.CqlException;
import java.lang.classfile.ClassFile;
import java.lang.classfile.ClassHierarchyResolver;
import java.lang.classfile.ClassModel;
import java.lang.classfile.ClassTransform;
import java.lang.classfile.CodeBuilder;
import java.lang.classfile.CodeElement;
import java.lang.classfile.CodeTransform;
import java.lang.classfile.Label;
import java.lang.classfile.Opcode;
import java.lang.classfile.TypeKind;
import java.lang.classfile.instruction.BranchInstruction;
import java.lang.classfile.instruction.InvokeInstruction;
import java.lang.classfile.instruction.LabelTarget;
import java.lang.classfile.instruction.LookupSwitchInstruction;
import java.lang.classfile.instruction.NewMultiArrayInstruction;
import java.lang.classfile.instruction.NewPrimitiveArrayInstruction;
import java.lang.classfile.instruction.NewReferenceArrayInstruction;
import java.lang.classfile.instruction.TableSwitchInstruction;
import java.lang.constant.ClassDesc;
import java.lang.constant.MethodTypeDesc;
import java.util.Collections;
import java.util.HashSet;
import java.util.List;
import java.util.Map;
import java.util.Set;
import java.util.function.Consumer;

/** Rewrites a checked body so that it tells its {@link Program} of each loop, array and call. */
final class Metering implements CodeTransform {
  private static final ClassDesc PROGRAM = ClassDesc.of(Program.class.getName());
  private static final int LOOP_STEPS = 2;
  private static final int CALL_STEPS = 32;

  /** Of an array of arrays, each innermost one may be a whole object. */
  private static final int NESTED_ELEMENT_BYTES = 24;

  private final Set<Label> passed = new HashSet<>();

  private Metering() {}

  static byte[] apply(ClassModel checked) {
    ClassHierarchyResolver classes =
        ClassHierarchyResolver.of(List.of(), Map.of(checked.thisClass().asSymbol(), PROGRAM))
            .orElse(ClassHierarchyResolver.ofClassLoading(Program.class.getClassLoader()));
    try {
      return ClassFile.of(ClassFile.ClassHierarchyResolverOption.of(classes))
          .transformClass(
              checked,
              ClassTransform.transformingMethodBodies(
                  method -> method.methodName().equalsString(JavaSource.METHOD), new Metering()));
    } catch (IllegalArgumentException tooLargeForAMethod) {
      throw CqlException.invalid(SandboxMessage.TOO_COMPLEX.of());
    }
  }

  @Override
  public void accept(CodeBuilder code, CodeElement element) {
    switch (element) {
      case LabelTarget target -> passed.add(target.label());
      case BranchInstruction jump when passed.contains(jump.target()) ->
          tell(code, "step$", LOOP_STEPS);
      case TableSwitchInstruction _, LookupSwitchInstruction _ -> tell(code, "step$", LOOP_STEPS);
      case NewPrimitiveArrayInstruction array -> array(code, 1, bytes(array.typeKind()));
      case NewReferenceArrayInstruction _ -> array(code, 1, Integer.BYTES);
      case NewMultiArrayInstruction array -> array(code, array.dimensions(), NESTED_ELEMENT_BYTES);
      case InvokeInstruction call -> {
        call(code, call);
        return;
      }
      default -> {}
    }
    code.with(element);
  }

  private static int bytes(TypeKind element) {
    return switch (element) {
      case BOOLEAN, BYTE -> 1;
      case CHAR, SHORT -> 2;
      default -> 4 * element.slotSize();
    };
  }

  private static void array(CodeBuilder code, int dimensions, int elementBytes) {
    aside(
        code,
        Collections.nCopies(dimensions, CD_int),
        "dimension$",
        _ -> {},
        inner -> tell(inner, "array$", elementBytes));
  }

  private static void call(CodeBuilder code, InvokeInstruction call) {
    AllowList.Permit permit = requireNonNull(AllowList.permit(call));
    boolean hasReceiver =
        call.opcode() != Opcode.INVOKESTATIC && !call.name().equalsString("<init>");
    int costs =
        permit.costs().stream().filter(cost -> cost != Cost.FIXED).mapToInt(Cost::bit).sum();
    tell(code, "step$", CALL_STEPS);
    if (costs != 0) {
      aside(
          code,
          call.typeSymbol().parameterList(),
          "argument$",
          inner -> {
            if (hasReceiver) {
              invoke(inner.dup().aload(0).swap(), "receiver$", CD_Object);
            }
          },
          inner -> tell(inner, "charge$", costs));
    }
    if (permit.replaced()) {
      MethodTypeDesc type =
          call.typeSymbol().insertParameterTypes(call.typeSymbol().parameterCount(), PROGRAM);
      code.aload(0)
          .invokestatic(
              ClassDesc.of(Patterns.class.getName()),
              call.name().stringValue(),
              hasReceiver ? type.insertParameterTypes(0, call.owner().asSymbol()) : type);
    } else {
      code.with(call);
    }
  }

  /**
   * Takes operands off the stack, shows the program those that are objects or ints, and puts them
   * back.
   */
  private static void aside(
      CodeBuilder outer,
      List<ClassDesc> operands,
      String method,
      Consumer<CodeBuilder> beneath,
      Consumer<CodeBuilder> then) {
    outer.block(code -> {
      int[] slots = new int[operands.size()];
      for (int i = slots.length - 1; i >= 0; i--) {
        TypeKind kind = TypeKind.from(operands.get(i));
        slots[i] = code.allocateLocal(kind);
        code.storeLocal(kind, slots[i]);
      }
      beneath.accept(code);
      for (int i = 0; i < slots.length; i++) {
        TypeKind kind = TypeKind.from(operands.get(i));
        code.loadLocal(kind, slots[i]);
        if (kind == TypeKind.REFERENCE || kind == TypeKind.INT) {
          invoke(
              code.aload(0).loadLocal(kind, slots[i]),
              method,
              kind == TypeKind.INT ? CD_int : CD_Object);
        }
      }
      then.accept(code);
    });
  }

  private static void tell(CodeBuilder code, String method, int value) {
    invoke(code.aload(0).loadConstant(value), method, CD_int);
  }

  private static void invoke(CodeBuilder code, String method, ClassDesc parameter) {
    code.invokevirtual(PROGRAM, method, MethodTypeDesc.of(CD_void, parameter));
  }
}
