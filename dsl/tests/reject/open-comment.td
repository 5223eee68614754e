def a;
/* outer /* inner */
