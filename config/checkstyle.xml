<?xml version="1.0"?>
<!DOCTYPE module PUBLIC "-//Checkstyle//DTD Checkstyle Configuration 1.3//EN"
    "https://checkstyle.org/dtds/configuration_1_3.dtd">
<!-- Layout is the formatter's job. These are the rules that a formatter cannot apply. -->
<module name="Checker">
  <property name="charset" value="UTF-8"/>
  <module name="FileLength">
    <property name="max" value="450"/>
  </module>
  <module name="LineLength">
    <property name="max" value="120"/>
    <property name="ignorePattern" value="^import |https?://"/>
  </module>
  <module name="TreeWalker">
    <module name="AvoidStarImport"/>
    <module name="IllegalImport"/>
    <module name="RedundantImport"/>
    <module name="UnusedImports"/>

    <module name="PackageName"/>
    <module name="TypeName"/>
    <module name="ConstantName"/>
    <module name="MethodName"/>
    <module name="OuterTypeFilename"/>
    <module name="OneTopLevelClass"/>

    <module name="NeedBraces"/>
    <module name="EmptyCatchBlock"/>
    <module name="EmptyStatement"/>
    <module name="FallThrough"/>
    <module name="ModifierOrder"/>
    <module name="RedundantModifier">
      <property name="tokens" value="METHOD_DEF, VARIABLE_DEF, INTERFACE_DEF, ENUM_DEF, RECORD_DEF, RESOURCE"/>
    </module>
    <module name="MethodLength">
      <property name="max" value="100"/>
    </module>

    <module name="ArrayTypeStyle"/>
    <module name="CovariantEquals"/>
    <module name="EqualsHashCode"/>
    <module name="NoFinalizer"/>
    <module name="SimplifyBooleanExpression"/>
    <module name="SimplifyBooleanReturn"/>
    <module name="StringLiteralEquality"/>
    <module name="UnusedLocalVariable"/>
    <module name="UpperEll"/>
    <module name="TodoComment">
      <property name="format" value="TODO|FIXME"/>
    </module>
  </module>
</module>
