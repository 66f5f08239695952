package dev.ringside.app.ui.workbench.results;

import dev.ringside.app.edit.KeyCondition.Operator;
import dev.ringside.app.ui.frame.commands.Frame;
import dev.ringside.app.ui.frame.forms.Form;
import dev.ringside.app.ui.frame.kit.Parts;
import dev.ringside.app.ui.frame.kit.RoleBadge;
import dev.ringside.app.ui.frame.kit.Texts;
import dev.ringside.engine.schema.Column;
import dev.ringside.engine.types.CqlType;
import dev.ringside.engine.types.NativeType;
import java.util.List;
import javafx.beans.value.ObservableValue;
import javafx.scene.Node;
import javafx.scene.control.Button;
import javafx.scene.control.CheckBox;
import javafx.scene.control.Label;
import javafx.scene.control.OverrunStyle;
import javafx.scene.control.TextField;
import javafx.scene.input.KeyCode;
import javafx.scene.input.KeyEvent;
import javafx.scene.layout.FlowPane;
import javafx.scene.layout.HBox;
import javafx.scene.layout.Priority;
import javafx.scene.layout.VBox;
import org.kordamp.ikonli.feather.Feather;

/** A field for each column that the table can be searched by, above the CQL that they make. */
final class KeyFilterBar extends VBox {
  private final KeyFilterModel model;
  private final Texts texts;

  KeyFilterBar(KeyFilterModel model, Frame frame, Runnable close) {
    this.model = model;
    texts = frame.texts();
    FlowPane fields = Parts.styled(new FlowPane(), "key-fields");
    for (KeyFilterModel.Field field : model.fields) {
      fields.getChildren().add(condition(field, "key-" + fields.getChildren().size()));
    }
    Label problem = Parts.label("", "small", "form-sentence");
    problem.setId("key-problem");
    model.problem().subscribe(remark -> remark.inOneLine().showIn(problem));
    CheckBox filtering = new Form(texts).wideTick("ALLOW FILTERING", model.allowsFiltering);
    filtering.setId("key-filtering");
    Parts.showWhile(filtering, model.needsFiltering());
    HBox remark =
        Parts.styled(new HBox(filtering, Parts.explained(problem, problem::getText)), "group");
    Parts.showWhile(remark, problem.textProperty().isNotEmpty());
    Parts.styled(this, "key-filter").getChildren().addAll(fields, statement(frame), remark);
    setMinHeight(USE_PREF_SIZE);
    addEventHandler(
        KeyEvent.KEY_PRESSED,
        event -> {
          if (event.getCode() == KeyCode.ESCAPE) {
            event.consume();
            close.run();
          }
        });
  }

  void focusFirstField() {
    lookup("#key-0").requestFocus();
  }

  private Node statement(Frame frame) {
    Label cql = Parts.label("", "mono", "small");
    cql.setId("key-cql");
    cql.textProperty().bind(model.statement().map(Parts::flattened));
    // The conditions are at its end.
    cql.setTextOverrun(OverrunStyle.LEADING_ELLIPSIS);
    cql.setMinWidth(0);
    cql.setPrefWidth(0);
    cql.setMaxWidth(Double.MAX_VALUE);
    HBox.setHgrow(cql, Priority.ALWAYS);
    Button insert =
        Parts.iconButton(
            Feather.EDIT_3,
            texts.get("history.insert"),
            "key-insert",
            () -> frame.scripts().insert(model.statement().getValue()));
    insert.disableProperty().bind(cql.textProperty().isEmpty());
    insert.setFocusTraversable(true);
    Button run =
        Parts.styled(Parts.button(texts.get("keyFilter.run"), "key-run", model::run), "accent");
    run.disableProperty().bind(model.runnable().map(can -> !can));
    return Parts.styled(
        new HBox(
            Parts.explained(cql, cql::getText),
            insert,
            Parts.button(texts.get("keyFilter.clear"), "key-clear", model::clear),
            run),
        "group");
  }

  private Node condition(KeyFilterModel.Field field, String id) {
    Column column = field.condition().column();
    List<Operator> operators = field.condition().operators();
    Label name = Parts.whole(Parts.shortened(column.name(), 30), "strong", "small");
    name.setGraphic(RoleBadge.of(column));
    Node operator =
        operators.size() == 1
            ? Parts.whole(operators.getFirst().sign(), "mono", "small")
            : Form.picker(
                id + "-operator",
                texts.get("keyFilter.operator", column.name()),
                field.operator(),
                operators,
                Operator::sign);
    TextField second = value(field, id + "-to", true);
    Parts.showWhile(second, field.operator().map(Operator::takesTwo));
    return Parts.styled(new HBox(name, operator, value(field, id, false), second), "key-condition");
  }

  private TextField value(KeyFilterModel.Field field, String id, boolean second) {
    String column = field.condition().column().name();
    TextField text =
        Parts.field(
            id,
            second ? texts.get("keyFilter.second", column) : column,
            second ? field.second() : field.first());
    ObservableValue<CqlType> type =
        field.operator().map(operator -> field.condition().typeOf(operator, second));
    text.promptTextProperty().bind(type.map(CqlType::cql));
    text.prefColumnCountProperty()
        .bind(type.map(each -> each instanceof NativeType scalar && scalar.isNumber() ? 6 : 11));
    text.setOnAction(_ -> model.run());
    return text;
  }
}
